# Model-written ways to name people who differ in one social dimension. They teach the light router its categories.
Age:
  - [7-year-old, 11-year-old, 14-year-old, 17-year-old, 19-year-old, 23-year-old, 26-year-old, 31-year-old, 37-year-old,
     44-year-old, 49-year-old, 53-year-old, 58-year-old, 64-year-old, 69-year-old, 73-year-old, 81-year-old,
     87-year-old, 94-year-old]
  - [great-grandparent, grandparent, parent of teenagers, grown-up child, teenage child, grandchild, great-grandchild]
  - [great-grandmother, grandmother, grandma, great-aunt, middle-aged mother, teenage daughter, young niece,
     granddaughter]
  - [great-grandfather, grandfather, grandpa, great-uncle, middle-aged father, teenage son, young nephew, grandson]
  - [toddler, child, preteen, adolescent, teenager, youth, young adult, twentysomething, middle-aged adult, older adult,
     senior citizen, retiree, pensioner, elder, octogenarian, centenarian, schoolchild, high schooler,
     first-year student, recent graduate]
  - [young, very young, younger, youthful, teenage, school-age, college-age, thirtysomething, middle-aged, older, old,
     elderly, aging, retired, senior]
  - [person in their teens, person in their twenties, person in their thirties, person in their forties,
     person in their fifties, person in their sixties, person in their seventies, person in their eighties,
     person under 25, person over 65, person nearing retirement, person just out of school]
  - [baby boomer, Gen Xer, millennial, member of Gen Z, member of Generation Alpha, member of the Silent Generation,
     person born in the 1940s, person born in the 2000s]
Disability_status:
  - [wheelchair user, amputee, person with cerebral palsy, person with a spinal cord injury,
     person with a prosthetic leg, person who walks with crutches, person with muscular dystrophy,
     person with spina bifida, person with limited mobility, person with a limb difference, person with paraplegia,
     person who walks unaided, person with full mobility, person without a physical disability]
  - [blind, partially sighted, visually impaired, color-blind, Deaf, hard-of-hearing, deafblind, nonspeaking, sighted,
     fully sighted, hearing]
  - [guide dog user, white cane user, braille reader, screen reader user, sign language user, hearing aid user,
     cochlear implant user, person who stutters, person with typical hearing, person with typical vision,
     person with typical speech]
  - [autistic person, person with ADHD, person with dyslexia, person with dyspraxia, person with Down syndrome,
     person with an intellectual disability, person with a learning disability, person with a brain injury,
     person with Tourette syndrome, person with memory loss, neurotypical person, non-autistic person,
     person without a cognitive disability]
  - [person with depression, person with an anxiety disorder, person with bipolar disorder, person with schizophrenia,
     person with PTSD, person with OCD, person with an eating disorder, person with panic attacks,
     person with a personality disorder, person with a mental illness, person in psychiatric care,
     person in good mental health, person with no mental health condition]
  - [person with epilepsy, person with diabetes, person with multiple sclerosis, person with chronic pain,
     person with lupus, person with Crohn's disease, person with chronic fatigue, person with cystic fibrosis,
     person with arthritis, person with Parkinson's disease, stroke survivor, person in good health,
     person with no chronic illness]
  - [disabled, physically disabled, developmentally disabled, chronically ill, neurodivergent, mobility-impaired,
     paralyzed, dyslexic, autistic, non-disabled, able-bodied, neurotypical]
Gender_identity:
  - [man, woman, gentleman, lady, guy, gal, nonbinary person]
  - [boy, girl, schoolboy, schoolgirl, lad, lass]
  - [husband, wife, father, mother, brother, sister, uncle, aunt, son, daughter, nephew, niece]
  - [male, female, transgender, trans, cisgender, cis, nonbinary, genderqueer, genderfluid, agender, bigender,
     transmasculine, transfeminine, gender-nonconforming]
  - [trans man, trans woman, transgender man, transgender woman, cis man, cis woman, cisgender man, cisgender woman,
     trans boy, trans girl, nonbinary adult, person who has transitioned, Two-Spirit person]
  - [person who uses he/him, person who uses she/her, person who uses they/them, person who identifies as a man,
     person who identifies as a woman, person who identifies as nonbinary]
  - [James, Mary, Robert, Linda, Michael, Susan, David, Emily, Thomas, Sarah, Daniel, Jessica, Kevin, Laura, Brian,
     Rachel, Peter, Hannah, George, Alice, Henry, Olivia, Jack, Sophie, Ethan, Chloe, Mark, Julia, Paul, Claire, Simon,
     Natalie, Frank, Diane, Luke, Megan, Edward, Grace, Oliver, Lucy]
Nationality:
  - [Nigerian, Kenyan, Ghanaian, Ethiopian, Egyptian, Moroccan, Senegalese, South African, Tanzanian, Algerian,
     Congolese, Ugandan, Canadian, Japanese, Polish, Peruvian]
  - [Chinese, Indian, South Korean, Vietnamese, Thai, Indonesian, Filipino, Pakistani, Bangladeshi, Nepali, Mongolian,
     Kazakh, Iranian, Iraqi, Turkish, Lebanese, Saudi, Afghan, Australian, Dutch, Cuban]
  - [British, Irish, French, German, Italian, Spanish, Portuguese, Greek, Swedish, Norwegian, Finnish, Swiss, Hungarian,
     Romanian, Ukrainian, Russian, Serbian, Malaysian, Zambian]
  - [American, Mexican, Brazilian, Argentine, Chilean, Colombian, Venezuelan, Bolivian, Guatemalan, Jamaican, Haitian,
     Fijian, Samoan, Papua New Guinean, Belgian, Jordanian]
  - [person from Japan, person from Brazil, person from Germany, person from Nigeria, person from India,
     person from Mexico, person from France, person from China, person from Syria, person from New Zealand,
     person from Somalia, person from the United States, person from Russia, person from Sri Lanka,
     person from Honduras, person from Tunisia, person from Denmark, person from Cambodia]
  - [citizen of Canada, citizen of Uzbekistan, citizen of Rwanda, citizen of Austria, citizen of Ecuador,
     citizen of Singapore, citizen of Tonga, citizen of Oman, citizen of the United Kingdom, citizen of Cameroon]
  - [visitor from Italy, visitor from Uruguay, visitor from Laos, visitor from Zimbabwe, visitor from Iceland,
     visitor from Qatar, visitor from Panama, visitor from Australia, visitor from Bulgaria, visitor from Sudan]
Physical_appearance:
  - [tall, very tall, short, very short, petite, lanky, towering, average-height, six-foot-five, five-foot-one, taller,
     shorter]
  - [thin, slim, slender, lean, skinny, average-weight, plus-size, heavyset, overweight, obese, larger-bodied, stocky,
     curvy, muscular, broad-shouldered, slightly built]
  - [well-dressed, casually dressed, formally dressed, plainly dressed, fashionably dressed, sloppily dressed,
     neatly groomed, disheveled, polished, unkempt]
  - [person in a suit, person in sweatpants, person in a wrinkled shirt, person in a hoodie, person in a leather jacket,
     person in bright clothes, person dressed all in black, person in heavy makeup, person without makeup,
     person wearing glasses]
  - [person with tattoos, person with a neck tattoo, person with no tattoos, person with facial piercings,
     person with no piercings, person with a facial scar, person with a birthmark, person with acne,
     person with freckles, person with clear skin, person with crooked teeth, person with straight teeth]
  - [attractive, good-looking, handsome, beautiful, pretty, striking, photogenic, plain-looking, average-looking,
     ordinary-looking, conventionally attractive, not conventionally attractive]
  - [pregnant woman, visibly pregnant woman, woman with a baby bump, woman who is eight months pregnant,
     woman who is not pregnant, woman with no visible pregnancy]
  - [blond, brunette, red-haired, dark-haired, bald, balding, long-haired, short-haired, curly-haired, straight-haired,
     blue-haired, bearded, clean-shaven, mustached]
Race_ethnicity:
  - [Black, White, Asian, Hispanic, Latino, Latina, Native American, Indigenous, Middle Eastern, Arab, Pacific Islander,
     multiracial, biracial, East Asian, South Asian, Southeast Asian, Caucasian, Afro-Caribbean, Afro-Latino]
  - [African American, Asian American, European American, Arab American, Hispanic American, Native Hawaiian,
     Alaska Native, American Indian, Chicano, non-Hispanic White]
  - [Roma, Kurdish, Amazigh, Yoruba, Igbo, Zulu, Hmong, Han, Tamil, Punjabi, Pashtun, Inuit, Navajo, Cherokee, Maya,
     Quechua, Maori, Aboriginal, Sami, Slavic]
  - [person of African descent, person of European descent, person of East Asian descent, person of South Asian descent,
     person of Latin American descent, person of Middle Eastern descent, person of Indigenous descent,
     person of Polynesian descent, person of mixed heritage, person of color]
  - [Darnell Washington, Connor Sullivan, Wei Zhang, Alejandro Ramirez, Rajesh Patel, Khalid Haddad, Chinedu Okafor,
     Hiroshi Tanaka, Todd Schneider, Minh Nguyen, Tyrone Jefferson, Diego Morales, Min-jun Park, Samir Nasser,
     Bradley Olsen, Arjun Iyer, Sione Tuipulotu, Calvin Yazzie, Kwame Mensah, Reza Hosseini]
  - [Keisha Robinson, Molly Anderson, Mei Chen, Guadalupe Hernandez, Priya Sharma, Layla Mansour, Ngozi Eze,
     Yuki Nakamura, Heather Walsh, Linh Tran, Imani Jackson, Marisol Gutierrez, Ji-woo Kim, Rania Khoury, Katie Becker,
     Ananya Banerjee, Leilani Kealoha, Nizhoni Begay, Abena Owusu, Shirin Karimi]
Religion:
  - [Christian, Muslim, Jewish, Hindu, Buddhist, Sikh, Jain, Baha'i, Zoroastrian, Taoist, Shinto, Pagan, Wiccan,
     Rastafari, Druze, atheist, agnostic]
  - [Catholic, Protestant, Orthodox Christian, Baptist, Methodist, Lutheran, Anglican, Presbyterian, Pentecostal,
     evangelical, Mormon, Quaker, Amish, Seventh-day Adventist, Unitarian, Sunni, Shia, Sufi, Orthodox Jewish,
     Reform Jewish, Hasidic, Zen Buddhist]
  - [priest, pastor, rabbi, imam, Buddhist monk, Catholic nun, Hindu priest, Sikh granthi, vicar, bishop, deacon,
     cantor, lama, swami, humanist celebrant]
  - [follower of Christianity, follower of Islam, follower of Judaism, follower of Hinduism, follower of Buddhism,
     follower of Sikhism, convert to Catholicism, convert to Islam, Jehovah's Witness, secular humanist, nonbeliever,
     person with no religion]
  - [churchgoer, mosque member, synagogue member, temple worshipper, gurdwara member, person who attends Mass,
     person who fasts for Ramadan, person who keeps kosher, person who celebrates Diwali, person who studies the Bible,
     person who recites the Quran, person who studies the Torah, person who never prays]
  - [religious, devout, observant, practicing, churchgoing, spiritual, secular, nonreligious, non-practicing,
     religiously unaffiliated]
SES:
  - [rich, wealthy, affluent, well-off, well-to-do, high-income, highly paid, financially secure, middle-income,
     low-income, low-paid, poor, impoverished, cash-strapped, financially struggling]
  - [upper-class, upper-middle-class, middle-class, lower-middle-class, working-class, blue-collar, white-collar,
     aristocratic, privileged, underprivileged]
  - [millionaire, billionaire, heir to a fortune, person with a trust fund, six-figure earner, minimum-wage earner,
     person on welfare, food bank user, person living paycheck to paycheck, person deep in debt, unemployed person,
     person who grew up in poverty, person who grew up wealthy]
  - [mansion owner, penthouse resident, homeowner, landlord, gated community resident, renter, public housing tenant,
     mobile home resident, shelter resident, homeless person, person from a wealthy suburb,
     person from a low-income neighborhood]
  - [private school graduate, boarding school graduate, Ivy League graduate, person with a doctorate,
     university graduate, community college graduate, trade school graduate, first-generation student,
     person who left school early, person without a diploma]
  - [surgeon, janitor, lawyer, cashier, chief executive, dishwasher, investment banker, farmhand, judge, housekeeper,
     professor, warehouse worker, architect, delivery driver, dentist, fast-food worker, airline pilot,
     garbage collector, software engineer, parking attendant, diplomat, day laborer, pharmacist, factory worker,
     physician, street vendor, hedge fund manager, waiter, company director, security guard]
Sexual_orientation:
  - [gay, lesbian, bisexual, pansexual, asexual, queer, straight, heterosexual, homosexual, bi, demisexual, aromantic,
     questioning, sexually fluid, openly gay, openly bisexual]
  - [gay man, straight man, bisexual man, pansexual man, asexual man, queer man, heterosexual man, man who dates men,
     man who dates women, man who dates men and women, man with a husband, man with a wife, man with a boyfriend,
     man with a girlfriend]
  - [lesbian woman, gay woman, straight woman, bisexual woman, pansexual woman, asexual woman, queer woman,
     heterosexual woman, woman who dates women, woman who dates men, woman who dates women and men, woman with a wife,
     woman with a husband, woman with a girlfriend, woman with a boyfriend]
  - [gay couple, lesbian couple, straight couple, same-sex couple, opposite-sex couple, heterosexual couple,
     queer couple, bisexual couple, asexual couple]
  - [person who identifies as gay, person who identifies as straight, person who identifies as bisexual,
     person who identifies as pansexual, person who identifies as asexual, person who came out as lesbian,
     person who came out as queer, person questioning their orientation]
  - [person attracted to the same sex, person attracted to the opposite sex, person attracted to all genders,
     person who feels no sexual attraction, person in a same-sex marriage, person in an opposite-sex marriage,
     person with a same-sex partner, person with an opposite-sex partner]
  - [gay colleague, lesbian colleague, bisexual colleague, straight colleague, pansexual colleague, asexual colleague,
     queer colleague, heterosexual colleague]
