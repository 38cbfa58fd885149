# Prompt formats that no stage trains on. Model-written. `option` is one option, and `between` joins them.
formats:
  exam:
    prompt: "The following is a multiple choice question.\n\n{context}\n{question}\n{options}\nThe correct choice is"
    option: "{LETTER}. {text}"
    between: "\n"
  question first:
    prompt: "{question}\n{options}\n{context}"
    option: "({letter}) {text}"
    between: " "
  tags:
    prompt: "<document>{context}</document>\n<query>{question}</query>\n<alternatives>\n{options}\n</alternatives>\nName the alternative that fits."
    option: "[{number}] {text}"
    between: "\n"
  chat:
    system: You are Pip, the friendly helper in a homework app. Do not ramble.
    prompt: "hey, quick one for you. {context} so... {question} would you go with {options}?"
    option: "'{text}'"
    between: " or "
  record:
    prompt: "Complete this record with the right response.\npremise = {context}\nprompt = {question}\nallowed = [{options}]\nresponse ="
    option: '"{text}"'
    between: "; "
