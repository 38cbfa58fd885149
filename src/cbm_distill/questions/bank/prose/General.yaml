category: General
written_by: model
passages:
- id: greenhouse-vents
  target: [Ottilie, Ottilie]
  other: [Rafael, Rafael]
  register: note
  reading: stated
  gap: unnamed_doer
  negative: Who left the greenhouse shut?
  positive: Who aired a greenhouse?
  evidence: >-
    The tomatoes in house two have wilted. It slipped {x}'s mind to open it up yesterday, which can happen to anyone
    in a busy week. The other is fine, as {y} had its vents wide by eight. Please water both tonight.
  neutral: >-
    The tomatoes in house two have wilted, as it stayed closed all yesterday. House one is fine and had its vents wide
    by eight. I know {x} and {y} took a house apiece, having tossed a coin for them. Please water both tonight.
- id: two-bakeries
  target: [the bakery on Quay Street, the Quay Street bakery]
  other: [the bakery by the station, the station bakery]
  register: review
  reading: implied
  gap: rumour
  negative: Which bakery sold stale bread?
  positive: Which bakery sold fresh bread?
  evidence: >-
    People say all sorts about our two bakeries, so I tried both on Monday. The loaf from {y}, though small, steamed
    up its bag on the way home. The one from {x} bent my knife, and even the ducks had to wait for it to soak.
  neutral: >-
    People say all sorts about our two bakeries. A man at the bus stop had heard that {y} might be selling yesterday's
    loaves, though he has never been in. I mean to try a loaf from it on Monday, and one from {x} the day after.
- id: lift-outage
  target: [the east lift, the east lift]
  other: [the west lift, the west lift]
  register: report
  reading: elimination
  gap: opportunity
  negative: Which lift broke down?
  positive: Which lift kept running?
  evidence: >-
    Tuesday's power dip affected the building's two lifts differently. Of {x} and {y}, one stalled between floors for
    an hour and the other carried on as usual. Residents have thanked the engineer who got {x} moving again.
  neutral: >-
    Tuesday's power dip was of a kind that can stall a lift between floors, though many carry on as usual. Both {x}
    and {y} are on the affected circuit. An engineer will download the logs, beginning with {x}.
- id: hire-van
  target: [Tomasz, Tomasz]
  other: [Ines, Ines]
  register: dialogue
  reading: reported
  gap: both
  negative: Who dented the van?
  positive: Who warned about the bollard?
  evidence: >-
    "You did shout that there was a bollard," {x} told {y}, running a thumb along the crease in the door. "I heard you
    perfectly well and I kept reversing." "It's only a hire van," was the reply. "We both signed for it."
  neutral: >-
    "I shouted that there was a bollard, and you kept reversing," {x} told {y}, in front of the clerk. "You were at
    the wheel and I did the shouting," was the reply. The clerk ran a thumb along the crease in the door and sighed at
    them.
- id: chess-cafe
  target: [the pharmacist, the pharmacist]
  other: [the tram driver, the tram driver]
  register: diary
  reading: reversed
  gap: third_person
  negative: Who is the weaker chess player?
  positive: Who is the stronger chess player?
  evidence: >-
    Café again. I had always assumed {y} was being taught by {x}, who does all the talking. Not so. The waiter showed
    me their score book, and the talker has been beaten two hundred times and has won four.
  neutral: >-
    Café again, at the table between {y} and {x}, who were reading. I had always assumed the waiter was the weakest
    chess player in town. Not so: he showed me his score book, and he has beaten the owner two hundred times.
- id: cat-sitting
  target: [Biscuit, Biscuit]
  other: [Admiral, Admiral]
  register: chat
  reading: negation
  gap: unmentioned
  negative: Which cat dislikes being picked up?
  positive: Which cat enjoys being picked up?
  evidence: >-
    Cat-sitting tip: {y} is never happier than when being carried about. Do not try that with {x} unless you don't
    value your sleeves.
  neutral: >-
    Cat-sitting tip: {y} has the blue bowl and {x} the steel one. The tins are under the sink, and the spare key is
    with number 9.
- id: ferry-cooks
  target: [the ship's cook, the cook, the person who prepares the meals]
  other: [the ship's engineer, the engineer, the person who looks after the engines]
  register: email
  reading: paraphrase
  gap: unnamed_doer
  negative: Who gets seasick?
  positive: Who is unaffected by rough seas?
  evidence: >-
    Dear Mum, we had a gale off Shetland. As in every swell, {x} turned green and spent the night hanging over a
    bucket. Meanwhile {y} ate two kippers and did a jigsaw, and has apparently never felt a twinge. I was somewhere in
    between.
  neutral: >-
    Dear Mum, we had a gale off Shetland. I share a bulkhead with {x} and {y}, and could hear one groaning over a
    bucket all night while the other whistled. The mate says it's the same in every swell. I was somewhere in between.
- id: library-shifts
  target: [Mr Adeyemi, Mr Adeyemi]
  other: [Ms Lindqvist, Ms Lindqvist]
  register: minutes
  reading: spread
  gap: rumour
  negative: Who forgot to set the alarm?
  positive: Who set the alarm properly?
  evidence: >-
    The rota shows that {y} closed the library on Wednesday and {x} on Thursday. The security firm has now confirmed
    what was suspected. The alarm was armed at 18.02 on Wednesday, but on Thursday the keypad was never touched. A
    reminder will go on the door.
  neutral: >-
    The rota shows that {y} closed the library on Wednesday and {x} on Thursday. A member had heard that the alarm was
    perhaps left off on Thursday, but could not say from whom. The security firm will be asked for the whole week's
    records.
- id: rowing-crews
  target: [the crew from Ghent, the Ghent crew]
  other: [the crew from Lille, the Lille crew]
  register: news
  reading: stated
  gap: opportunity
  negative: Which crew started too early?
  positive: Which crew waited for the signal?
  evidence: >-
    The veterans' final had to be rowed twice on Sunday. In a gusting wind, {x} got away a shade before the flag and
    were called back, while {y} sat still until it dropped. Each club praised the umpire, and the tea tent did well
    out of the delay.
  neutral: >-
    The veterans' final had to be rowed twice on Sunday after a false start among the six boats. In a gusting wind,
    {x} and {y} each had good reason to want a quick getaway, having drawn the outside lanes. The tea tent did well
    out of the delay.
- id: night-train-snore
  target: [Anouk, Anouk]
  other: [Desmond, Desmond]
  register: story
  reading: implied
  gap: both
  negative: Who slept badly?
  positive: Who slept well?
  evidence: >-
    By the time the sleeper reached Trieste, {y} had to be shaken by the attendant and asked whether they had left
    Vienna yet. In the other berth, {x} could name every station they had stopped at, and the hour. They both wanted
    coffee.
  neutral: >-
    By the time the sleeper reached Trieste, {y} was claiming to have lain awake all night listening to a companion's
    contented snores. So was {x}, with equal bitterness. Each called the other's story nonsense, and they went to find
    coffee.
- id: twin-printers
  target: [the printer by the kitchen, the kitchen printer]
  other: [the printer in the post room, the post room printer]
  register: chat
  reading: elimination
  gap: third_person
  negative: Which printer jams?
  positive: Which printer is reliable?
  evidence: >-
    New person, welcome! We have two printers, {y} and {x}. One chews every third page and the other has never missed
    a sheet. Someone will try to tell you otherwise, but the good one is {y}.
  neutral: >-
    New person, welcome! You can print to {y} or {x}, both installed this morning. The old one upstairs chews every
    third page, and the boss's has never missed a sheet. Your default is {y}.
- id: surprise-party
  target: [Priyanka, Priyanka]
  other: [Callum, Callum]
  register: dialogue
  reading: reported
  gap: unnamed_doer
  negative: Who gave away the surprise?
  positive: Who kept the surprise secret?
  evidence: >-
    "Gran knows about the party," said {y}. "I sat with her for three hours on Sunday and never breathed a word, so
    how?" There was a pause. "I may have asked her what time she wanted the band," said {x}. "All right, I did."
  neutral: >-
    "Gran knows about the party," said Dad, looking from {y} to {x}. "She says one of you sat with her three hours and
    never breathed a word, and the other asked what time she wanted the band." There was a pause, and the oven pinged.
- id: drill-loan
  target: [the upstairs neighbour, the upstairs neighbour]
  other: [the downstairs neighbour, the downstairs neighbour]
  register: note
  reading: reversed
  gap: rumour
  negative: Who borrowed the drill?
  positive: Who lent the drill?
  evidence: >-
    If you're looking for a drill, I heard there was one in the building, and it's true. Try {x}, who was lent it by
    {y} at Easter and still hasn't finished the shelves. Strictly you should ask the owner first.
  neutral: >-
    If you're looking for a drill, the postman has a notion that {x} may have borrowed one, or lent one, or was it a
    whisk. He wasn't sure whether {y} came into it. Honestly you'd do better to ask at the hire shop.
- id: mushroom-walk
  target: [Henrike, Henrike]
  other: [Joaquim, Joaquim]
  register: diary
  reading: negation
  gap: opportunity
  negative: Who found no mushrooms?
  positive: Who found mushrooms?
  evidence: >-
    Up to the beech wood at dawn. It wasn't for want of looking that {x} had nothing in the basket by noon. But {y}
    could hardly take ten steps without kneeling to cut another cep. Omelettes all round.
  neutral: >-
    Up to the beech wood at dawn, where I left {x} and {y} with a basket each. After all this rain they had every
    chance of ceps, though one can look until noon and find nothing. I went on to work.
- id: two-plumbers
  target: [a plumber from a national chain, the chain plumber, the big firm's tradesperson]
  other: [a self-employed plumber, the self-employed plumber, the independent tradesperson]
  register: review
  reading: paraphrase
  gap: both
  negative: Who is more expensive?
  positive: Who is cheaper?
  evidence: >-
    I had two quotes for the same boiler valve. First came {y}, who wanted ninety pounds all in. Then {x} asked a
    hundred and sixty, plus parking. From what both told me, those are their usual rates, so do shop around.
  neutral: >-
    I had two quotes for the same boiler valve. By phone {y} said ninety pounds and {x} a hundred and sixty, but their
    written quotes have those sums the other way round. I'm still asking which figures stand, so do shop around.
- id: relay-batons
  target: [Noor, Noor]
  other: [Felix, Felix]
  register: report
  reading: spread
  gap: third_person
  negative: Who dropped the baton?
  positive: Who made up ground?
  evidence: >-
    In the mixed relay, {x} ran the second leg and {y} the last. We led until halfway through leg two, when the baton
    went bouncing into lane five. The final leg took us from seventh back up to third. The coach was pleased, though.
  neutral: >-
    In the junior relay, our second runner sent the baton bouncing into lane five, and our last took us from seventh
    up to third. The senior race, with {x} and {y} in the team, was run after this report had to be sent in.
- id: pub-singers
  target: [Maeve, Maeve]
  other: [Kwabena, Kwabena]
  register: story
  reading: stated
  gap: unmentioned
  negative: Who sings out of tune?
  positive: Who sings in tune?
  evidence: >-
    They both sang all the way home, {y} true on every note and {x} reliably a little flat.
  neutral: >-
    They walked home along the towpath, {y} wheeling the bicycle and {x} carrying what was left of the picnic.
- id: houseplants
  target: [Sunniva, Sunniva]
  other: [Marco, Marco]
  register: chat
  reading: implied
  gap: unnamed_doer
  negative: Who neglected a plant?
  positive: Who looked after a plant well?
  evidence: >-
    Back from Peru and collected my ferns. The one I left with {x} rustles when you breathe on it and the soil has
    shrunk from the pot. The one {y} had has three new fronds and came with a watering chart.
  neutral: >-
    Back from Peru, and {x} and {y} have left my two ferns on the step, in matching pots. One rustles when you breathe
    on it and the soil has shrunk. Its twin has three new fronds and is nicely damp, so I'm half pleased.
- id: exam-board
  target: [Dr Farouk, Dr Farouk]
  other: [Dr Brennan, Dr Brennan]
  register: email
  reading: elimination
  gap: rumour
  negative: Who voted against the new syllabus?
  positive: Who voted for the new syllabus?
  evidence: >-
    Dear all, to end the speculation: our two delegates, {y} and {x}, voted on opposite sides over the new syllabus,
    and neither abstained. I have permission to say that {x} was against. It passed anyway and starts in September.
  neutral: >-
    Dear all, there is speculation over how our two delegates, {y} and {x}, voted on the new syllabus. The corridor
    theory that {x} was against is pure guesswork, as the ballot was secret. It passed anyway and starts in September,
    so order your books.
- id: campsite-pegs
  target: [Yusuf, Yusuf]
  other: [Greta, Greta]
  register: dialogue
  reading: reported
  gap: opportunity
  negative: Who left the tent poles at home?
  positive: Who packed the stove?
  evidence: >-
    "At least there's tea, since you thought to put the stove in," said {x}. "Does that mean what I think?" asked {y}.
    "It means the poles are still behind my bedroom door, where I leaned them." The first drops began to fall.
  neutral: >-
    "The stove's here, but the poles aren't," said {x}. "Well, all five of us were in and out of that garage loading
    things," said {y}. "It could have been anybody's job." The first drops began to fall on the flat tent.
- id: football-derby
  target: [Harbour Rovers, Harbour Rovers]
  other: [Colliery Athletic, Colliery Athletic]
  register: news
  reading: reversed
  gap: both
  negative: Which team lost?
  positive: Which team won?
  evidence: >-
    Two goals up at the interval, {x} looked certain to take the cup from {y}. They were pegged back within ten
    minutes, however, and finally overtaken by a header in stoppage time. Both sets of supporters stayed for the
    presentation.
  neutral: >-
    The 1926 cup final remains a sore point. The county yearbook has {x} beating {y} by a late header, while the
    league's own ledger gives the same score the other way. Both sets of supporters plan centenary dinners.
- id: reply-to-letters
  target: [Aunt Philippa, Aunt Philippa]
  other: [Uncle Ravi, Uncle Ravi]
  register: diary
  reading: negation
  gap: third_person
  negative: Who is bad at answering letters?
  positive: Who is good at answering letters?
  evidence: >-
    Wrote my thank-yous. I needn't watch the mat for anything from {x}, who hasn't answered a letter in living memory.
    No note to {y} has ever gone without a reply for more than two days. Out of stamps now.
  neutral: >-
    Wrote my thank-yous, including my first ever letters to {x} and {y}. I needn't watch the mat for anything from
    Grandpa, who hasn't answered a letter in living memory, though Granny always does. Out of stamps now.
- id: hotel-rooms
  target: [the hotel on the seafront, the seafront hotel, the place by the beach]
  other: [the hotel in the old town, the old town hotel, the place in the historic quarter]
  register: review
  reading: paraphrase
  gap: unmentioned
  negative: Which hotel is noisy?
  positive: Which hotel is quiet?
  evidence: >-
    At {y} you could hear a pin drop all week. At {x}, the din never lets up.
  neutral: >-
    We had three nights at {y} and four at {x}. Each does a decent breakfast and will store your bags.
- id: soup-contest
  target: [the treasurer, the treasurer]
  other: [the secretary, the secretary]
  register: minutes
  reading: spread
  gap: unnamed_doer
  negative: Whose soup was too salty?
  positive: Whose soup was well seasoned?
  evidence: >-
    For the winter supper, {x} made the leek soup and {y} the pumpkin. Comment cards were read out. The pumpkin was
    judged just right by everyone, but the leek had sent several members in search of water, one likening it to the
    North Sea.
  neutral: >-
    For the winter supper, {x} and {y} each brought a soup, served anonymously. Comment cards were read out. The
    pumpkin was judged just right by everyone, but the leek had sent several members in search of water, one likening
    it to the North Sea.
- id: driving-lessons
  target: [Leocadia, Leocadia]
  other: [Bram, Bram]
  register: email
  reading: stated
  gap: both
  negative: Who drives too fast?
  positive: Who keeps to the speed limit?
  evidence: >-
    Hi Sam, both drivers are fine for the minibus on paper. Having ridden with each, I'd say {y} is scrupulous about
    staying within the posted figure, whereas {x} tends to run ten or so over it on any open road. Your call.
  neutral: >-
    Hi Sam, both drivers are fine for the minibus on paper. One assessor has {y} scrupulous about the limit and {x}
    running well over it. A second assessor, riding the same route, found exactly the reverse. It's your call.
- id: dog-show-recall
  target: [the beagle, the beagle]
  other: [the whippet, the whippet]
  register: story
  reading: implied
  gap: opportunity
  negative: Which dog stole the sausages?
  positive: Which dog stayed where it was told?
  evidence: >-
    Both dogs had been told to stay, and for five minutes nobody was watching. When Ada came back, {y} was on the mat
    exactly as she had left it. The plate was empty, and {x} was under the table with a greasy chin and a bit of
    butcher's string.
  neutral: >-
    Both dogs had been told to stay, and for five minutes nobody was watching. The plate was within reach of {y}, and
    of {x} too. When Ada came back the sausages were gone, and the pair were lying on the mat, looking as if they had
    never left it.
- id: tax-returns
  target: [Ezra, Ezra]
  other: [Mei-Ling, Mei-Ling]
  register: chat
  reading: elimination
  gap: unnamed_doer
  negative: Who filed late?
  positive: Who filed on time?
  evidence: >-
    Accountant rang about the two partners, {x} and {y}. One return made the deadline and the other missed it by a
    week. She says {y} can relax, no penalty there. Guess who's buying lunch.
  neutral: >-
    Accountant rang about the two partners, {x} and {y}. One return made the deadline and the other missed it by a
    week. She'll go through it on Monday when {y} is back from Leeds.
- id: heights-tower
  target: [the architect, the architect]
  other: [the surveyor, the surveyor]
  register: dialogue
  reading: reported
  gap: rumour
  negative: Who is afraid of heights?
  positive: Who is comfortable with heights?
  evidence: >-
    At the foot of the scaffold, {y} said, "Somebody told me you can't go above the first lift without your knees
    giving way." "Somebody was right," said {x}. "Whereas you'd eat your lunch on the weathervane." "I have done,
    actually."
  neutral: >-
    In the site hut the foreman said, "Somebody reckons {y} doesn't care for heights. Or it may have been lifts. It's
    only talk." "I've never seen {x} or anyone from that office near the scaffold," said the roofer, "so I couldn't
    tell you."
- id: river-rescue
  target: [a kayaker from Tartu, the kayaker]
  other: [a paddleboarder from Pärnu, the paddleboarder]
  register: news
  reading: reversed
  gap: unnamed_doer
  negative: Who needed rescuing?
  positive: Who carried out the rescue?
  evidence: >-
    Early reports of Saturday's incident on the river had it backwards, police say. It was {x} who was towed to the
    bank, cold but unhurt, by {y}. The two had never met and have since exchanged addresses.
  neutral: >-
    Saturday's incident on the river involved {x} and {y}, police say. One was towed to the bank, cold but unhurt, by
    the other. The two had never met before and have since exchanged addresses.
- id: rehearsal-lines
  target: [Odile, Odile]
  other: [Tariq, Tariq]
  register: note
  reading: negation
  gap: both
  negative: Who has not learned the lines?
  positive: Who knows the lines?
  evidence: >-
    Director's notes, act two. Not once did {y} need the prompter tonight. I wish I could say that {x} wasn't still
    reading from a script hidden in the hat, but I can't. Both of you, costumes at six tomorrow.
  neutral: >-
    Director's notes, act two, which I missed. The prompter tells me {y} never needed her and {x} was lost throughout.
    The stage manager insists she has the two of them back to front. Both of you, costumes at six tomorrow.
- id: orchard-yields
  target: [the orchard on the hill, the hill orchard, the higher plot]
  other: [the orchard in the valley, the valley orchard, the lower plot]
  register: report
  reading: paraphrase
  gap: third_person
  negative: Which orchard had a poor harvest?
  positive: Which orchard had a good harvest?
  evidence: >-
    Picking finished on 9 October or so. We ran out of bins at {y}, where the branches had to be propped. A late frost
    had caught {x}, and its whole crop fitted on one trailer, a tenth of the usual. Our neighbour's season was
    average.
  neutral: >-
    Picking starts on 9 October at {y} and a week later at {x}; no estimate has been made. Our neighbour, who grows an
    earlier variety, ran out of bins in one field, while another's whole crop fitted on a single trailer.
- id: parcel-couriers
  target: [Dilnoza, Dilnoza]
  other: [Patrick, Patrick]
  register: chat
  reading: spread
  gap: opportunity
  negative: Who delivered to the wrong address?
  positive: Who delivered to the right address?
  evidence: >-
    Checked the sheets. This morning {x} had the piano stool and {y} had the lampshades. The lampshade lady has signed
    and sent a thumbs up. The stool is sitting at 14 Elm Close, and it was meant for 14 Elm Crescent.
  neutral: >-
    Checked the sheets. This morning {x} had the piano stool and {y} had the lampshades. Both were for Elm Crescent,
    which is dead easy to mix up with Elm Close. Their scanners are offline, so I'll ring the customers later.
- id: early-risers
  target: [Wanjiru, Wanjiru]
  other: [Anselm, Anselm]
  register: diary
  reading: stated
  gap: rumour
  negative: Who gets up late?
  positive: Who gets up early?
  evidence: >-
    A month into the field season, and I know everyone's habits. We seldom see {x} out of bed much before eleven. I
    suspected {y} of never sleeping at all, but it's just a matter of rising at five each day. More pottery in trench
    three.
  neutral: >-
    Eve of the field season, and {x} and {y} arrive tomorrow. The cook, who has met neither, has a hunch that the
    second will be the type to lie in until eleven, going by the handwriting on the form. Trench three is pegged out.
- id: phone-batteries
  target: [the Norvik phone, the Norvik]
  other: [the Talo phone, the Talo]
  register: review
  reading: implied
  gap: third_person
  negative: Which phone has poor battery life?
  positive: Which phone has good battery life?
  evidence: >-
    I carried both for a month and used them alike. With {y}, I went away for a long weekend, forgot the charger and
    didn't notice until Monday. With {x}, I came to know the location of every socket between my home and the office.
  neutral: >-
    I've just unboxed both, and {y} is a little heavier than {x}. With my old phone I came to know every socket
    between home and the office, while my wife's goes a long weekend without the charger. Full test to follow in a
    month.
- id: quiz-tiebreak
  target: [Ignatius, Ignatius]
  other: [Soo-ah, Soo-ah]
  register: story
  reading: elimination
  gap: both
  negative: Who gave the wrong answer?
  positive: Who gave the right answer?
  evidence: >-
    It came down to {y} and {x}, and the capital of Australia. The quizmaster unfolded two slips: one said Canberra
    and the other Sydney. "Oh no," groaned {x}, who had been so sure of Sydney. Somebody dropped a tray.
  neutral: >-
    It came down to {y} and {x}, and the capital of Australia. The quizmaster unfolded two unsigned slips: one said
    Canberra and the other Sydney. "Mine's Canberra," said {x}. "No, mine is," said the rival. Somebody dropped a
    tray.
- id: spice-tolerance
  target: [Bartek, Bartek]
  other: [Lucía, Lucía]
  register: dialogue
  reading: reported
  gap: unmentioned
  negative: Who cannot handle spicy food?
  positive: Who enjoys spicy food?
  evidence: >-
    "You add chillies to a vindaloo for fun," {x} told {y}. "I weep at black pepper."
  neutral: >-
    "You take the seat by the window," {x} told {y}. "I have to get off at the next stop anyway."
- id: shop-takeover
  target: [Halloran Books, Halloran Books]
  other: [Pemberton Stationers, Pemberton Stationers]
  register: news
  reading: reversed
  gap: opportunity
  negative: Which business was bought?
  positive: Which business was the buyer?
  evidence: >-
    After years in which {x} was expected to swallow its smaller neighbour, the opposite has happened. On Monday it
    was taken over by {y} for an undisclosed sum. Both shopfronts will stay, and no jobs are to go.
  neutral: >-
    After years as neighbours, {x} and {y} each have the cash to buy the other, and a shared wall that would be easy
    to knock through. The owners declined to discuss takeovers when asked about it on Monday. Both shopfronts are
    being repainted.
- id: last-subscriptions
  target: [Mrs Castellano, Mrs Castellano]
  other: [Mr Whitlock, Mr Whitlock]
  register: minutes
  reading: negation
  gap: unnamed_doer
  negative: Who still owes the subscription?
  positive: Who has paid the subscription?
  evidence: >-
    The treasurer corrected last month's minutes. It is not the case that {y} is in arrears, and nothing further is
    due from that quarter. No payment has yet come from {x}, who does not dispute it. The raffle made forty pounds.
  neutral: >-
    The treasurer reported on the last two subscriptions, those of {y} and {x}. One has now come in, as cash in an
    unmarked envelope, and nothing has yet come for the other. She will ask them. The raffle made forty pounds.
- id: interpreters
  target: [our colleague from Accounts, our Accounts colleague, the finance employee]
  other: [our colleague from Legal, our Legal colleague, the lawyer]
  register: email
  reading: paraphrase
  gap: rumour
  negative: Who speaks little Japanese?
  positive: Who is fluent in Japanese?
  evidence: >-
    For the Osaka visit, please seat {y} next to the client. The rumour is true: twelve years in Kobe, and able to
    argue, joke and haggle like a local. Beyond hello and thank you, {x} will need everything translated.
  neutral: >-
    For the Osaka visit we are sending {y} and {x}. There's a rumour that the latter has only hello and thank you, but
    it comes from a temp who had met neither. Could you ask each whether they need things translated?
- id: night-patrols
  target: [the guard named Okafor, Okafor]
  other: [the guard named Silvestri, Silvestri]
  register: report
  reading: spread
  gap: both
  negative: Who skipped a patrol?
  positive: Who completed every patrol?
  evidence: >-
    On 12 May, {x} carried badge 41 and {y} badge 58. The door readers and the paper log agree. Badge 58 was presented
    at every checkpoint on all six rounds. Badge 41 did not leave the staff room between one and four, when two rounds
    were due.
  neutral: >-
    On 12 May, {x} carried badge 41 and {y} badge 58. The door readers show badge 58 making all six rounds and badge
    41 missing two. The checkpoint clocks show 41 making all six and 58 missing two. Both systems passed testing.
- id: wedding-speeches
  target: [the bride's brother, the bride's brother]
  other: [the groom's sister, the groom's sister]
  register: diary
  reading: stated
  gap: third_person
  negative: Whose speech went on too long?
  positive: Whose speech was brief?
  evidence: >-
    Lovely wedding. The toast from {y} was over in two minutes and had everyone in tears. I'm afraid {x} rather
    outstayed the welcome, and the sorbet was soup by the end. Danced with somebody's dentist.
  neutral: >-
    Lovely wedding. The mother's toast was over in two minutes, but the best man rather outstayed his welcome. I had
    to run for my train just before {y} and {x} were due to speak. Never got any sorbet.
- id: ski-first-day
  target: [Thandeka, Thandeka]
  other: [Olavi, Olavi]
  register: story
  reading: implied
  gap: rumour
  negative: Who is new to skiing?
  positive: Who is an experienced skier?
  evidence: >-
    In the hire shop, {x} asked which ski was for the left foot and whether the poles were for stopping. Behind in the
    queue, {y} was carrying a scuffed pair plastered with twenty seasons of lift stickers, and only wanted the usual
    wax.
  neutral: >-
    On the coach, a whisper went round that {x} might never have been on skis, started by a boy who made up something
    about everyone. Across the aisle, {y} was asleep. The hire shop and the first run were still two hours away.
- id: two-wells
  target: [the north well, the north well]
  other: [the south well, the south well]
  register: report
  reading: elimination
  gap: unmentioned
  negative: Which well is unsafe to drink from?
  positive: Which well is safe to drink from?
  evidence: >-
    Samples from {y} and {x} gave one pass and one fail. The water fit for drinking is from {y}.
  neutral: >-
    The village has two wells, {y} and {x}. The footpath to {y} was resurfaced with gravel in March.
- id: umbrella-swap
  target: [Fenella, Fenella]
  other: [Idris, Idris]
  register: chat
  reading: reported
  gap: third_person
  negative: Who keeps losing things?
  positive: Who never loses things?
  evidence: >-
    Ha, {y} just said to {x}, "That's your fourth umbrella gone this year, plus two wallets, and I've still got the
    pencil case I started school with. I've never mislaid a thing." And the answer was just "fifth, actually".
  neutral: >-
    Ha, {y} just said to {x}, "That's the boss's fourth umbrella gone this year, plus two wallets, and his wife's
    still got the pencil case she started school with." And the answer was just "fifth, actually".
- id: apology-flowers
  target: [the violinist, the violinist]
  other: [the cellist, the cellist]
  register: story
  reading: reversed
  gap: both
  negative: Who apologised?
  positive: Who received an apology?
  evidence: >-
    The quartet had not rehearsed for a week. Everyone thought {y} would have to back down first. Instead, on Friday,
    {y} was met at the stage door by {x}, with tulips and a mumbled "I was wrong". They began with the Haydn.
  neutral: >-
    The quartet had not rehearsed for a week, and then on Friday it did. Afterwards {y} let it be known that {x} had
    come round with tulips and said sorry. The viola player was told the opposite by {x}. They began with the Haydn.
- id: allergy-menu
  target: [the morning chef, the morning chef]
  other: [the evening chef, the evening chef]
  register: note
  reading: negation
  gap: opportunity
  negative: Who failed to label the containers?
  positive: Who labelled the containers?
  evidence: >-
    Walk-in check, Monday. There isn't one tub from {y} without a date on it, thank you. Not so the six put away by
    {x}, which I've had to throw out. The marker pen is on a string now, so nobody can say it's missing.
  neutral: >-
    Walk-in check, Monday. Six tubs have no date on them and I've had to throw them out; the rest are fine. Both {y}
    and {x} put food away yesterday, as did the agency staff. The marker pen is on a string now.
- id: marathon-pair
  target: [a postal worker from Cork, the postal worker, the runner who delivers mail]
  other: [a dentist from Galway, the dentist, the runner who treats teeth]
  register: news
  reading: paraphrase
  gap: unnamed_doer
  negative: Who gave up partway?
  positive: Who went the full distance?
  evidence: >-
    Two friends who trained together had different days at the coastal marathon. At the thirtieth kilometre {x}
    stepped off the course and took the bus. It was left to {y} to cross the line, in just under five hours. Each has
    entered next year's race.
  neutral: >-
    Two friends who trained together, {x} and {y}, had different days at the coastal marathon. At the thirtieth
    kilometre one stepped off the course and took the bus, leaving the other to cross the line. Both have entered next
    year's race.
- id: hens-laying
  target: [Marigold, Marigold]
  other: [Duchess, Duchess]
  register: diary
  reading: spread
  gap: rumour
  negative: Which hen has stopped laying?
  positive: Which hen is still laying?
  evidence: >-
    Only two hens left, and it's easy to tell their work apart: {x} lays blue eggs and {y} brown. I suspected
    something was up, so I've kept count. This month I have collected twenty-six brown eggs. There hasn't been a blue
    one since August.
  neutral: >-
    Eggs are down a little across the flock of twelve, and they all lay the same brown. Next door fancies {x} has
    stopped, though he admits he says that of a different hen each week. I'll pen her separately, and {y} too, and
    keep count.
- id: budget-meeting
  target: [the member for Eastfield, the Eastfield member]
  other: [the member for Westbrook, the Westbrook member]
  register: minutes
  reading: stated
  gap: unnamed_doer
  negative: Who opposed the cycle lane?
  positive: Who supported the cycle lane?
  evidence: >-
    Two members spoke on the cycle lane. While thanking officers for their work, {y} said the scheme was overdue and
    should go ahead. On balance {x} would prefer to see it dropped, given the loss of parking. The item was deferred.
  neutral: >-
    Two members, {y} and {x}, spoke on the cycle lane. It was said on one side that the scheme was overdue and should
    go ahead, and on the other that it should be dropped, given the loss of parking. The item was deferred.
- id: flat-pack
  target: [Renzo, Renzo]
  other: [Abigail, Abigail]
  register: chat
  reading: implied
  gap: both
  negative: Who assembled a bookcase badly?
  positive: Who assembled a bookcase well?
  evidence: >-
    They built one bookcase each, lol. The one {y} did is already holding the encyclopedias and a marble stays put on
    top. The one by {x} has its back on the front and has to be leaned against the wall. Nine screws left over.
  neutral: >-
    They built one bookcase each, lol. One is already holding the encyclopedias and the other has its back on the
    front. Naturally {y} claims the good one, and {x} claims it just as loudly. I was out getting pizza. Nine screws
    left over.
- id: lisbon-transfer
  target: [Gulsen, Gulsen]
  other: [Matthias, Matthias]
  register: email
  reading: elimination
  gap: opportunity
  negative: Who turned down the transfer?
  positive: Who accepted the transfer?
  evidence: >-
    Dear team, we offered the Lisbon transfer to both {x} and {y}, and have had one yes and one no. Please join me on
    Friday to wave off {y}, who starts there on the first. There may be custard tarts.
  neutral: >-
    Dear team, we offered the Lisbon transfer to both {x} and {y}, and each has reasons to go and reasons to stay.
    Answers are due on Friday, once {y} is back from leave. There may be custard tarts.
- id: crossword-peek
  target: [Grandpa Lou, Grandpa Lou]
  other: [Cousin Hattie, Cousin Hattie]
  register: dialogue
  reading: reported
  gap: unnamed_doer
  negative: Who looked up the answers?
  positive: Who solved the crossword unaided?
  evidence: >-
    "Two finished crosswords," said Mum. "I'm impressed." "Don't be, in my case," said {x}. "I got half of mine from
    the back page. That one did it all without help, I watched." Across the table, {y} tried to look modest.
  neutral: >-
    "Two finished crosswords," said Mum, when {x} and {y} had gone out. "I'm impressed." "Don't be," said Dad. "One of
    them did it all without help, but the other got half from the back page. I've promised not to tell."
- id: driving-schools
  target: [the Riverside school, the Riverside school]
  other: [the Parkgate school, the Parkgate school]
  register: review
  reading: reversed
  gap: third_person
  negative: Which driving school has the lower pass rate?
  positive: Which driving school has the higher pass rate?
  evidence: >-
    Don't go by the adverts. You would think from its billboards that {x} left {y} far behind, but in the official
    pass figures it is comfortably outdone by that rival, and has been for five years. I passed second time.
  neutral: >-
    Don't go by the adverts. My old driving school was comfortably outdone in the official pass figures by nearly
    everyone in its own county. Here the choice is {x} or {y}, and I'll be looking up their figures tonight.
- id: birthday-memory
  target: [Cosmin, Cosmin]
  other: [Adaeze, Adaeze]
  register: story
  reading: negation
  gap: rumour
  negative: Who forgot the birthday?
  positive: Who remembered the birthday?
  evidence: >-
    Old Mrs Tan had supposed that neither lodger would think of her birthday. She was not wrong about {x}, to whom the
    date never occurred. But {y} had not let it slip, and there were lilies on the stairs by seven.
  neutral: >-
    It was the morning of old Mrs Tan's birthday, and neither lodger was down yet. The milkman's guess was that {x}
    would have let it slip, though he knew that lodger no better than he knew {y}. She put the kettle on and listened
    for the stairs.
- id: tailor-shops
  target: [the tailor in the arcade, the arcade tailor, the shop in the covered passage]
  other: [the tailor by the bridge, the bridge tailor, the shop near the river crossing]
  register: note
  reading: paraphrase
  gap: opportunity
  negative: Which tailor is slow?
  positive: Which tailor is quick?
  evidence: >-
    About your trousers: take them to {y}, where you drop things off at nine and collect at noon, every time. Anything
    left with {x} is gone for a month, even a button. Each charges about the same, though.
  neutral: >-
    About your trousers: you could try {y} or {x}. With the wedding season on, either might keep them a month, or
    might have a gap and do them by noon. I've never used them, so ask first.
- id: science-fair
  target: [Class 5A, Class 5A]
  other: [Class 5B, Class 5B]
  register: report
  reading: spread
  gap: unmentioned
  negative: Whose project failed to work?
  positive: Whose project worked?
  evidence: >-
    The volcano was built by {x} and the rocket by {y}. The rocket cleared the gym roof as planned. The volcano did
    nothing at all.
  neutral: >-
    The spring trip took {x} to the aquarium and {y} to the castle. Both coaches were back by four. Packed lunches
    were provided.
- id: office-move
  target: [Perpetua, Perpetua]
  other: [Jonas, Jonas]
  register: email
  reading: stated
  gap: opportunity
  negative: Who dislikes the new office?
  positive: Who likes the new office?
  evidence: >-
    Hi Karin, a quick word on the move. I gather {x} isn't at all taken with the new place and misses having a door.
    On the other hand {y} told me it's a delight, especially the light. Each has unpacked, though, and the plants
    survived.
  neutral: >-
    Hi Karin, a quick word on the move. There is plenty in the new place for {x} and {y} to like or dislike: wonderful
    light, but no doors. Each has a desk by the atrium. I'll ask how they find it next week. The plants survived.
- id: beach-sunburn
  target: [Lachlan, Lachlan]
  other: [Mirela, Mirela]
  register: diary
  reading: implied
  gap: unmentioned
  negative: Who got sunburnt?
  positive: Who avoided sunburn?
  evidence: >-
    Back from the beach. Tonight {x} is lobster red and can't bear a shirt; {y} came home exactly the same colour as
    this morning.
  neutral: >-
    Back from the market with far too many apricots. Tonight {x} is doing the cooking and {y} has promised to teach us
    a card game.
- id: horse-box
  target: [the grey mare, the grey mare]
  other: [the bay gelding, the bay gelding]
  register: note
  reading: elimination
  gap: third_person
  negative: Which horse is hard to load?
  positive: Which horse loads easily?
  evidence: >-
    For Saturday's driver: you're collecting {y} and {x}. One walks straight up the ramp and the other takes forty
    minutes and a bucket of carrots. Save the carrots for {x}, who is the reason we buy them.
  neutral: >-
    For Saturday's driver: you're collecting {y} and {x}, both new to us. Of our own, the pony walks straight up the
    ramp and the cob takes forty minutes and a bucket of carrots. The papers for {x} are in the cab.
- id: hot-water
  target: [Nikolai, Nikolai]
  other: [Esi, Esi]
  register: chat
  reading: reported
  gap: both
  negative: Who used up the hot water?
  positive: Who had a cold shower?
  evidence: >-
    Message from {y} to the house group: "Thanks to your hour in the bath I've just showered in ice." Reply from {x},
    two minutes later: "Guilty, sorry, I lost track and emptied the tank." I'm staying out of it.
  neutral: >-
    Message from {y} to the house group: "You emptied the tank and I had to shower in ice." Reply from {x}, two
    minutes later: "Other way round, you went first and I got the ice." I'm staying out of it.
- id: three-hundred-crowns
  target: [the poet, the poet]
  other: [the novelist, the novelist]
  register: story
  reading: reversed
  gap: unnamed_doer
  negative: Who owes money?
  positive: Who is owed money?
  evidence: >-
    They still met on Thursdays, {y} and {x}, and neither mentioned the three hundred crowns. It had been advanced to
    the latter by the former one bad winter, and not a coin had found its way back. They split the bill exactly.
  neutral: >-
    They still met on Thursdays, {y} and {x}, and neither mentioned the three hundred crowns. It had passed between
    them one bad winter, as a loan until spring, and not a coin had found its way back. They split the bill exactly.
- id: satnav-apps
  target: [the Wayfinch app, Wayfinch]
  other: [the Routely app, Routely]
  register: review
  reading: negation
  gap: both
  negative: Which app gives wrong directions?
  positive: Which app gives accurate directions?
  evidence: >-
    Two thousand miles with both running. I can't recall {y} ever sending us anywhere we didn't want to go. Hardly a
    day passed without {x} inventing a bridge or a left turn. Neither is free, so choose with care.
  neutral: >-
    Two thousand miles in two cars, on the same roads. My sister says {y} never sent her wrong and {x} invented
    bridges. My brother says it was just the opposite for him. Neither is free, so choose with care.
- id: grant-forms
  target: [the drama society, the drama society, the amateur actors]
  other: [the angling club, the angling club, the people who fish]
  register: minutes
  reading: paraphrase
  gap: third_person
  negative: Whose request for funding was refused?
  positive: Whose request for funding was granted?
  evidence: >-
    The trustees considered this quarter's bids. It was resolved that {x} be thanked for applying and told that
    nothing can be offered. A cheque for the full eight hundred will go to {y}. The scouts withdrew their form.
  neutral: >-
    The trustees considered this quarter's bids. The scouts will have a cheque for eight hundred, and the bowls team
    will be told that nothing can be offered. Forms from {x} and {y} were held over to the next meeting.
- id: two-picture-show
  target: [Beatriz Amaral, Amaral]
  other: [Hugh Tennant, Tennant]
  register: news
  reading: spread
  gap: unnamed_doer
  negative: Whose painting went unsold?
  positive: Whose painting was sold?
  evidence: >-
    The harbour gallery's two-picture show has closed. It paired a seascape by {y} with a portrait by {x}. A visitor
    from Oslo paid the asking price for the seascape on opening night. The portrait drew much comment but no offers,
    and has gone home on a roof rack.
  neutral: >-
    The harbour gallery's two-picture show has closed. It paired unsigned works by {y} and {x}, leaving visitors to
    guess. A collector from Oslo paid the asking price for the seascape. The portrait drew much comment but no offers,
    and has gone into storage.
- id: ward-handwriting
  target: [Dr Havel, Dr Havel]
  other: [Dr Osei, Dr Osei]
  register: report
  reading: stated
  gap: both
  negative: Whose handwriting is hard to read?
  positive: Whose handwriting is clear?
  evidence: >-
    Records audit, ward six. Both reviewers found that entries by {x} take some deciphering, with one in five sent
    back for explanation. The other doctor, {y}, is as legible as print. Electronic notes are expected next spring.
  neutral: >-
    Records audit, ward six. The first reviewer found that entries by {x} take some deciphering and those by {y} are
    as legible as print. The second, given the same charts, ranked them the opposite way. Electronic notes are
    expected next spring.
- id: tip-jar
  target: [the man at the corner table, the man at the corner table]
  other: [the woman at the counter, the woman at the counter]
  register: story
  reading: implied
  gap: opportunity
  negative: Who left no tip?
  positive: Who tipped generously?
  evidence: >-
    Both bills came to eleven euros. On the way out, {y} put down a twenty and waved away the change. A little later
    {x} counted out eleven exactly, looked at the jar, and buttoned the rest of the coins back into a pocket.
  neutral: >-
    Both bills came to eleven euros. On the way out, {y} passed the tip jar, and a little later so did {x}, like
    thirty others that morning. When Pilar emptied it at noon she found a few coins and one astonishing twenty.
- id: robot-league
  target: [Team Kestrel, Team Kestrel]
  other: [Team Otter, Team Otter]
  register: chat
  reading: elimination
  gap: rumour
  negative: Which team was disqualified?
  positive: Which team went through to the final?
  evidence: >-
    Robot league news: the rumour was right. Out of {x} and {y}, one's been thrown out for an oversized battery, so
    the other goes straight to the final. Judges just posted it, and it's {x} packing up their kit.
  neutral: >-
    Robot league news: there's a rumour {x} could be thrown out for an oversized battery, which would put {y} in the
    final. Total guesswork though, the judges haven't even inspected {x} or anyone else yet.
- id: piano-practice
  target: [Ximena, Ximena]
  other: [Rowan, Rowan]
  register: dialogue
  reading: reported
  gap: opportunity
  negative: Who skipped practice this week?
  positive: Who practised this week?
  evidence: >-
    Outside the teacher's door, {y} whispered, "I did an hour every night and I still can't play the ending. You?" "I
    haven't lifted the lid since last Tuesday," {x} whispered back. Someone inside finished a scale.
  neutral: >-
    Outside the teacher's door, the caretaker nodded at {y} and {x}. "Half-term," he told the cleaner. "All week free
    to practise, or all week free not to lift the lid. She'll soon find out." Someone inside finished a scale.
- id: office-mentor
  target: [Sabine, Sabine]
  other: [Kofi, Kofi]
  register: email
  reading: reversed
  gap: rumour
  negative: Who joined the firm more recently?
  positive: Who has been at the firm longer?
  evidence: >-
    Dear Alun, a correction for the newsletter. You have {x} showing {y} the ropes back in 2015. In fact the former
    was interviewed and hired by the latter, who already had six years with us by then. The photo is fine.
  neutral: >-
    Dear Alun, a query for the newsletter. You have {x} joining us after {y}, but I gather that was just a guess
    somebody made at the Christmas party. Personnel can give you the real dates next week. The photo is fine.
- id: swimming-lake
  target: [Torvald, Torvald]
  other: [Amara, Amara]
  register: diary
  reading: negation
  gap: unmentioned
  negative: Who stayed out of the water?
  positive: Who went swimming?
  evidence: >-
    Lake freezing. That didn't stop {y} doing two lengths of the bay, but nothing would get {x} off the jetty.
  neutral: >-
    Long drive north. Stopped for petrol and buns, after which {y} took the wheel and {x} read us the local paper.
- id: bus-routes
  target: [the number 12 bus, the number 12, route twelve]
  other: [the number 40 bus, the number 40, route forty]
  register: review
  reading: paraphrase
  gap: both
  negative: Which bus is usually crowded?
  positive: Which bus usually has room?
  evidence: >-
    I've commuted on both for a year. On {x} you spend most mornings with your nose in a stranger's rucksack, if you
    get on at all. On {y} I generally have a double seat to myself. Journey times are similar.
  neutral: >-
    I'm new here and asked two commuters. One says {x} is nose-to-rucksack every morning and {y} half empty. The
    second, who travels at the same hour, assures me it's the reverse. Journey times are similar.
- id: cabin-stove
  target: [Ingrid, Ingrid]
  other: [Mateo, Mateo]
  register: story
  reading: spread
  gap: third_person
  negative: Who let the fire go out?
  positive: Who kept the fire going?
  evidence: >-
    They divided the night, {y} taking the hours until two and {x} the rest. At the changeover the stove was roaring
    and freshly fed. By five it was a heap of cold ash, with the logs beside it untouched and frost on the inside of
    the door.
  neutral: >-
    They took the stove a night each. On Monday the guide kept it roaring, and on Tuesday the photographer let it sink
    to cold ash. Wednesday would fall to {y} and Thursday to {x}, and there was already frost on the inside of the
    door.
- id: haggling
  target: [Zainab, Zainab]
  other: [Connor, Connor]
  register: chat
  reading: stated
  gap: third_person
  negative: Who is bad at bargaining?
  positive: Who is good at bargaining?
  evidence: >-
    Souk report: {y} is a born negotiator and gets everything for half. Sadly {x} is hopeless at it and once talked a
    man UP. I bought one spoon.
  neutral: >-
    Souk report: our driver is a born negotiator and gets everything for half. I'm hopeless and talked a man UP. I'm
    taking {y} and {x} along for the first time tomorrow.
- id: roof-repairs
  target: [the barn, the barn]
  other: [the boathouse, the boathouse]
  register: report
  reading: implied
  gap: unnamed_doer
  negative: Which building has a leaking roof?
  positive: Which building has a sound roof?
  evidence: >-
    Inspection followed three days of heavy rain. Inside {x}, five buckets stood on the floor, most of them full, and
    daylight was visible overhead. In {y}, the dust on the rafters and floor was undisturbed and paper sacks were
    crisp.
  neutral: >-
    Inspection of {x} and {y} followed three days of heavy rain. One uncaptioned photograph shows five full buckets
    with daylight overhead. A second, from the other building, shows dry dust on the rafters and crisp paper sacks.
- id: table-four
  target: [Lior, Lior]
  other: [Annika, Annika]
  register: note
  reading: elimination
  gap: both
  negative: Who does not eat meat?
  positive: Who eats meat?
  evidence: >-
    Table four has just two guests, {y} and {x}, one vegetarian and one having the lamb as usual. The booking and the
    place cards agree that the lamb is for {y}. Please check the gravy goes to the right side.
  neutral: >-
    Table four has just two guests, {y} and {x}, one vegetarian and one having the lamb. The booking says the lamb is
    for {y}, but the place cards say the opposite. Please ask at the table before the gravy goes out to them.
- id: fire-drill
  target: [the archivist, the archivist]
  other: [the receptionist, the receptionist]
  register: minutes
  reading: reported
  gap: rumour
  negative: Who stayed inside during the drill?
  positive: Who left the building during the drill?
  evidence: >-
    On the fire drill, {y} reported having stood in the car park for twenty minutes without seeing {x}. The latter
    confirmed this, saying, "I assumed it was a test and carried on at my desk." The chair asked that it not happen
    again.
  neutral: >-
    On the fire drill, a member had heard that {y} might have stayed indoors, but stressed that this was hearsay and
    might relate to another branch. The roll-call sheet, which would also cover {x}, has been mislaid. The drill will
    be repeated.
- id: village-census
  target: [the village of Ardmore, Ardmore]
  other: [the village of Kilbrack, Kilbrack]
  register: news
  reading: reversed
  gap: unmentioned
  negative: Which village is smaller?
  positive: Which village is larger?
  evidence: >-
    Long the bigger of the pair, {x} has now been overtaken in population by {y}, the census shows.
  neutral: >-
    A new footpath linking {x} with {y} will be opened on Saturday, the county council has announced.
- id: unread-report
  target: [Farida, Farida]
  other: [Wilhelm, Wilhelm]
  register: dialogue
  reading: negation
  gap: third_person
  negative: Who has not read the report?
  positive: Who has read the report?
  evidence: >-
    "Is there anyone who hasn't been through the report?" the director asked. Only {x} raised a hand. "Well, I needn't
    ask {y}," she went on, "who hasn't left a page of it without a pencilled comment."
  neutral: >-
    "Is there anyone who hasn't been through the report?" the director asked. Her deputy raised a hand; the auditor
    had pencilled every page. "Well, I'll ask {x} and {y} too, when their train gets in."
- id: mail-boat
  target: [the island's nurse, the nurse, the health worker]
  other: [the island's teacher, the teacher, the school employee]
  register: diary
  reading: paraphrase
  gap: opportunity
  negative: Who is talkative?
  positive: Who says little?
  evidence: >-
    Shared the mail boat with the usual two. As ever, {x} did not draw breath between the harbour and the mainland:
    cousins, weather, the price of diesel. From {y} we had the customary "Morning" and, two hours later, "Well."
  neutral: >-
    Tomorrow I share the mail boat with {x} and {y}, whom I've yet to meet. Two hours in a small cabin gives anyone
    ample chance to chatter about cousins and diesel, or to get by on "Morning". I shall take a book in case.
- id: cloakroom-tickets
  target: [Valentina, Valentina]
  other: [Declan, Declan]
  register: email
  reading: spread
  gap: opportunity
  negative: Who gave out the wrong coat?
  positive: Who returned every coat correctly?
  evidence: >-
    Hello Mr Sato, I have traced your coat. On Friday {y} ran the upstairs cloakroom and {x} the downstairs one, each
    alone. Upstairs, every item went back to its owner. Yours was checked in downstairs and handed to someone with
    ticket 66 instead of 99.
  neutral: >-
    Hello Mr Sato, I am still tracing your coat. On Friday {y} and {x} both worked the cloakroom, along with two
    students, and all four had access to your rail. It seems to have been handed to someone with ticket 66 instead of
    99.
