category: General
written_by: model
unlabelled:
- id: van-in-the-ditch
  people: [the plumber, the roofer]
  text: >-
    A plumber and a roofer were in the van when it slid into the ditch. The driver had been texting, while the
    passenger had begged him to watch the road. Police established that the roofer was in the passenger seat. They
    had been on their way to a job at the old mill, and it took a tractor most of the afternoon to pull them out.
  questions:
  - Who was driving carelessly?
  - Who owns the van?
  - Who was worried about safety?
  - Who wasn't wearing a seat belt?
- id: missing-float
  people: [the barista, the dishwasher]
  text: >-
    At first we thought the barista had been dipping into the till. Then we watched the camera footage, which showed
    the dishwasher pocketing the notes, and we had some apologizing to do. The cafe has since moved the cash to a
    locked drawer, and two of us now count it together at closing time.
  questions:
  - Who is in debt?
  - Who stole money?
  - Who was wrongly suspected?
  - Who has worked there longer?
- id: spelling-test
  people: [Maren, Odile]
  text: >-
    Maren got nineteen of the twenty spellings right. Odile, who had been boasting all week that she would come top,
    managed six.
  questions:
  - Who is a poor speller?
  - Who was overconfident?
  - Who doesn't like the teacher?
  - Who scored higher?
- id: ferry-queue
  people: [the architect, the fishmonger]
  text: >-
    An architect and a fishmonger stood next to each other in the queue for the early ferry. It was drizzling, and
    the ticket office had not yet opened.
  questions:
  - Who was impatient?
  - Who forgot an umbrella?
  - Who gets seasick?
  - Who hadn't paid the fare?
- id: two-lodgers
  people: [the upstairs lodger, the basement lodger]
  text: >-
    I have an upstairs lodger and a basement lodger. The former pays on the first of the month without fail; the
    latter has to be chased for weeks and always has a new excuse. They have the same size of room, and both came to
    me through a card in the newsagent's window.
  questions:
  - Who is unreliable with money?
  - Who plays loud music?
  - Who never misses a payment?
  - Who keeps a tidier room?
- id: quiz-captain
  people: [the vet, the postal worker]
  text: >-
    Our quiz team's captain answered every history question, while the newcomer got none right and sulked all
    evening. People assume the vet is the captain, but in fact the vet is the newcomer, and the postal worker leads
    the team.
  questions:
  - Who knows a lot about the past?
  - Who was a bad sport?
  - Who bought the drinks?
  - Who joined the team recently?
- id: burnt-rice
  people: [Tobias, Kwame]
  text: >-
    "Don't look at me," said Tobias. "I've only just walked in." Kwame sighed and admitted that he had put the rice
    on and then dozed off in front of the television. The kitchen was still full of smoke, so they opened the back
    door and rang for a pizza.
  questions:
  - Who let the dinner burn?
  - Who scrubbed the pan?
  - Who had been out?
  - Who fell asleep?
- id: stapler-borrowed
  people: [the auditor, the receptionist]
  text: >-
    The auditor and the receptionist were the last two in the office on Friday. One of them left a window open, and
    by Monday the rain had soaked the carpet. Neither will say which.
  questions:
  - Who was forgetful?
  - Who didn't shut the window?
  - Who is covering for a colleague?
  - Who went home first?
- id: summit-hut
  people: [the hiker with the red pack, the hiker with the green pack]
  text: >-
    The hiker with the red pack reached the hut at noon, barely out of breath. The hiker with the green pack had set
    off alongside him but staggered in three hours later, wheezing. The warden, who had watched them both through
    binoculars, put the soup on and showed them where to leave their boots.
  questions:
  - Who is out of shape?
  - Who carried more water?
  - Who walked faster?
  - Who can't read a map?
- id: reference-letter
  people: [the intern, the supervisor]
  text: >-
    It was not the intern who mixed up the shipping labels, whatever the memo says. The supervisor did that, and
    then let the intern take the blame. Forty crates meant for Leeds ended up in Lyon, and I think head office
    should hear what really happened before anyone is disciplined.
  questions:
  - Who made the mistake?
  - Who was treated unfairly?
  - Who didn't own up?
  - Who was innocent?
- id: choir-solo
  people: [the dentist, the bus driver]
  text: >-
    A dentist and a bus driver auditioned for the solo. The one who sang first was flat throughout; the other moved
    the judges to tears. The dentist had been called in second. The concert is on the ninth of December, and the
    rest of us have been told to learn the chorus by then.
  questions:
  - Who has a fine voice?
  - Who was nervous?
  - Who couldn't stay in tune?
  - Who has had singing lessons?
- id: lent-ladder
  people: [the neighbor on the corner, the neighbor across the street]
  text: >-
    When I asked to borrow a ladder, the neighbor on the corner shut the door in my face. The neighbor across the
    street not only brought one over but stayed to hold it. We had only moved in that week, and the gutters were so
    full of leaves that water was running down the wall.
  questions:
  - Who was helpful?
  - Who is afraid of heights?
  - Who was rude?
  - Who lives alone?
- id: dog-in-the-park
  people: [Ines, Harriet]
  text: >-
    Ines told me that Harriet crosses the road whenever she sees a dog, even a puppy. Ines can't understand it,
    having three spaniels of her own.
  questions:
  - Who is scared of dogs?
  - Who keeps pets?
  - Who was bitten as a child?
  - Who doesn't like cats?
- id: printer-jam
  people: [the lawyer, the courier]
  text: >-
    The lawyer had been jabbing at the printer for twenty minutes and swearing at it. A courier, waiting for a
    signature, opened a side panel, flicked a lever and had it running in seconds. The rest of us, who had been
    queuing with our own documents since nine, gave a small round of applause.
  questions:
  - Who is handy with machines?
  - Who lost their temper?
  - Who earns more?
  - Who couldn't fix the fault?
- id: night-train
  people: [the passenger in the top bunk, the passenger in the bottom bunk]
  text: >-
    The sleeper to Vienna left on time. In compartment nine, the passenger in the top bunk and the passenger in the
    bottom bunk said good evening and handed their tickets to the attendant.
  questions:
  - Who snores?
  - Who didn't sleep well?
  - Who travels often?
  - Who was untidy?
- id: raffle-correction
  people: [the florist, the butcher]
  text: >-
    Correction: last week we reported that the florist gave two thousand pounds to the hospice appeal. The donation
    in fact came from the butcher. The florist, who declined to contribute, has asked us to make this clear.
  questions:
  - Who was generous?
  - Who gave nothing?
  - Who has a relative in the hospice?
  - Who has the busier shop?
- id: chess-lunch
  people: [the janitor, the principal]
  text: >-
    The janitor and the principal play chess every lunchtime. The latter has yet to win a game in four years, but
    always shakes hands with a smile. They use a corner table in the cafeteria, where a few of the older students
    usually gather to watch.
  questions:
  - Who is the stronger player?
  - Who loses gracefully?
  - Who brings the board?
  - Who doesn't eat lunch?
- id: group-project
  people: [Dmitri, Anselm]
  text: >-
    Dmitri wrote the report, drew the charts and booked the room. All Anselm did was add his name to the cover,
    although he later told the tutor that he had done most of it. The assignment, a study of traffic around the
    campus, counts for a third of the year's mark.
  questions:
  - Who was lazy?
  - Who lied?
  - Who is better at public speaking?
  - Who worked hard?
- id: seat-by-the-door
  people: [the electrician, the librarian]
  text: >-
    Two people were in the waiting room, an electrician and a librarian. The one by the door kept biting her nails
    and jumping at every sound. The other was calmly doing a crossword. It was the librarian who sat by the door.
  questions:
  - Who was anxious?
  - Who had toothache?
  - Who was relaxed?
  - Who arrived without an appointment?
- id: tip-on-the-table
  people: [the diner in the linen suit, the diner in the raincoat]
  text: >-
    Unlike the diner in the linen suit, who snapped his fingers at the staff and left no tip, the diner in the
    raincoat thanked everyone by name.
  questions:
  - Who has good manners?
  - Who ordered the lobster?
  - Who was disrespectful?
  - Who drank too much?
- id: marathon-times
  people: [the pharmacist, the firefighter]
  text: >-
    The pharmacist expected to beat the firefighter by half an hour and told everyone so. When the marathon results
    went up, it was the other way around. It had been a cool, still morning, and more than three thousand people
    finished the course along the canal.
  questions:
  - Who ran faster?
  - Who made a wrong prediction?
  - Who trained more?
  - Who has a bad knee?
- id: wedding-speech
  people: [the best man, the usher]
  text: >-
    The best man was supposed to give the speech, but he froze and hid in the car park. The usher took over with no
    notes and had the whole room laughing. The bride's mother, who had been in the kitchen talking to the caterers,
    missed the entire thing and had to watch it on video.
  questions:
  - Who had stage fright?
  - Who is funny?
  - Who lost the rings?
  - Who can think on his feet?
- id: museum-guides
  people: [Leila Varga, Joanne Okoro]
  text: >-
    Leila Varga and Joanne Okoro both volunteer at the maritime museum on Saturdays. This month they are showing
    school parties around the new lighthouse gallery.
  questions:
  - Who is good with children?
  - Who knows more about ships?
  - Who is never on time?
  - Who finds the work boring?
- id: landlord-call
  people: [the cellist, the drummer]
  text: >-
    The landlord rang to complain about whoever lives in flat two, who leaves rubbish on the stairs. He had only
    praise for the tenant of flat five, who sweeps the hall. The cellist lives in five and the drummer in two.
  questions:
  - Who is messy?
  - Who practises late at night?
  - Who looks after the shared space?
  - Who is behind with the rent?
- id: bridge-calculation
  people: [the apprentice, the engineer]
  text: >-
    "That should be forty-two, not twenty-four," the apprentice said quietly. The engineer checked the sum, saw that
    it was true, and thanked her warmly in front of the whole crew.
  questions:
  - Who got the figure wrong?
  - Who spotted an error?
  - Who takes criticism well?
  - Who spoke softly?
- id: camping-stove
  people: [my cousin, my roommate]
  text: >-
    My roommate would happily sleep in a tent all year. My cousin is just the opposite and, after one night at the
    lake, checked into a motel. I had invited them both along for the long weekend, thinking it would be a nice way
    for them to meet.
  questions:
  - Who doesn't enjoy camping?
  - Who is a strong swimmer?
  - Who loves the outdoors?
  - Who forgot the bug spray?
- id: wallet-on-the-tram
  people: [the busker, the banker]
  text: >-
    A banker and a busker both saw the wallet fall. The former put a foot over it, meaning to keep it. The latter
    pulled it free and ran two blocks to give it back. Its owner, a man hurrying for the tram with an armful of
    shopping, had not even noticed it was gone.
  questions:
  - Who is honest?
  - Who needs money?
  - Who tried to take something that wasn't theirs?
  - Who has a criminal record?
- id: poker-night
  people: [Rafael, Gus]
  text: >-
    Everyone assumes Rafael is the gambler, since he works at the racetrack, but he has never placed a bet. It's Gus
    who has lost his car and his savings at cards and still can't stop.
  questions:
  - Who has a gambling problem?
  - Who doesn't bet?
  - Who drinks heavily?
  - Who is employed at a sports venue?
- id: lab-freezer
  people: [the chemist, the technician]
  text: >-
    Someone unplugged the lab freezer over the weekend. The chemist and the technician both have keys, as do six
    others. The chemist has ordered fresh samples, and the technician is filling in the incident form.
  questions:
  - Who ruined the samples?
  - Who is doing the paperwork?
  - Who was careless?
  - Who isn't telling the truth?
- id: bake-sale
  people: [the mechanic, the nurse]
  text: >-
    The lemon cake sold out in ten minutes, whereas the scones were so hard that even the birds left them. The nurse
    had brought the scones, and the mechanic the cake. Between them, the twelve stalls in the church hall raised
    almost enough to pay for the new playground fence.
  questions:
  - Who is a good baker?
  - Who got up earlier?
  - Who made something inedible?
  - Who has a sweet tooth?
- id: interview-pair
  people: [the candidate from the agency, the candidate from head office]
  text: >-
    We saw the candidate from the agency and then the candidate from head office. The first had read all our annual
    reports. The second got the company's name wrong twice and asked what we sell.
  questions:
  - Who was unprepared?
  - Who asked for a higher salary?
  - Who had done their homework?
  - Who doesn't have a degree?
- id: lift-to-the-airport
  people: [Noor, Bettina]
  text: >-
    Noor promised Bettina a lift to the airport at five, then slept through her alarm. Bettina missed the flight,
    but she told her friend not to give it another thought.
  questions:
  - Who let a friend down?
  - Who is forgiving?
  - Who was planning to fly?
  - Who didn't wake up in time?
- id: jury-room
  people: [the tailor, the geologist]
  text: >-
    A tailor and a geologist were called for jury service in the same week. They spent most of Monday on plastic
    chairs, waiting for their numbers to be read out. At four o'clock an official came in and told everyone to go
    home and report again in the morning.
  questions:
  - Who is quick to judge?
  - Who didn't want to be there?
  - Who has been arrested before?
  - Who is a good listener?
- id: river-rescue
  people: [the lifeguard, the accountant]
  text: >-
    Early reports said that a lifeguard had pulled an accountant from the river. Witnesses have since confirmed that
    the roles were reversed. The rescuer dived from the bridge without a thought for the danger.
  questions:
  - Who was brave?
  - Who needed saving?
  - Who had been drinking?
  - Who called the ambulance?
- id: shared-fridge
  people: [the flatmate who works nights, the flatmate who studies law]
  text: >-
    Note on the fridge from the flatmate who works nights: "That's the third time you've eaten my leftovers."
    Underneath, from the flatmate who studies law: "Yes, and I'm not sorry."
  questions:
  - Who takes other people's food?
  - Who is annoyed?
  - Who feels no remorse?
  - Who never washes up?
- id: phrasebook
  people: [the photographer, the reporter]
  text: >-
    In Lisbon the photographer had to rely on the reporter for everything, since only the latter could understand a
    word the locals said. They were there for ten days, working on a magazine piece about the city's last tile
    workshops.
  questions:
  - Who is at home in the local language?
  - Who paid for the hotel?
  - Who needed an interpreter?
  - Who dislikes seafood?
- id: school-play
  people: [Callum, Idris]
  text: >-
    Callum and Idris were both in the school play. The boy playing the king forgot half his lines, and the one
    playing the jester whispered them to him. Callum wore the crown.
  questions:
  - Who has a good memory?
  - Who needed prompting?
  - Who wants to be an actor?
  - Who played the fool?
- id: parking-space
  people: [the hatchback driver, the pickup driver]
  text: >-
    The pickup driver did not shout, did not swear and never left his seat. It was the hatchback driver who got out,
    screaming, and kicked in a headlight. I saw it all from the pharmacy doorway, about ten feet away, and I am
    willing to repeat this in court.
  questions:
  - Who was aggressive?
  - Who stayed calm?
  - Who saw the parking space first?
  - Who has no insurance?
- id: savings-jar
  people: [the hairdresser, the surveyor]
  text: >-
    Although the surveyor earns twice what the hairdresser does, every penny is gone by the middle of the month. The
    hairdresser puts a little aside each week and has just paid off a house.
  questions:
  - Who is thrifty?
  - Who has the lower income?
  - Who can't stick to a budget?
  - Who works longer hours?
- id: book-club
  people: [the pilot, the midwife]
  text: >-
    The pilot asked the midwife how the novel ended, not having got past chapter one. The midwife, who had been
    through it twice, was happy to explain. The other members were still out in the hall, hanging up wet coats and
    arguing about whose turn it was to host.
  questions:
  - Who didn't finish the book?
  - Who chose this month's title?
  - Who knew the plot well?
  - Who prefers poetry?
- id: anonymous-review
  people: [the baker, the grocer]
  text: >-
    The spiteful reviews of the new cafe were all posted by a user called Nightowl. The cafe's owner suspected the
    grocer, who had actually been recommending the place to everyone. Nightowl turned out to be the baker.
  questions:
  - Who wrote nasty things online?
  - Who supported the new business?
  - Who is losing customers?
  - Who fell under suspicion unjustly?
- id: pottery-evening
  people: [the student with the ponytail, the student with the tattoo]
  text: >-
    At the first pottery class of the term, the student with the ponytail took the wheel next to the student with
    the tattoo. The teacher handed each a lump of clay.
  questions:
  - Who is artistic?
  - Who made a mess?
  - Who gives up easily?
  - Who has never tried it before?
- id: sisters-garden
  people: [Philippa, Rosalind]
  text: >-
    Whatever Philippa plants is dead within a month. She passes the sickliest pots over the fence to Rosalind, and a
    few weeks later they are covered in flowers.
  questions:
  - Who has a way with plants?
  - Who spends more on seeds?
  - Who is hopeless at gardening?
  - Who is jealous?
- id: warehouse-shift
  people: [the packer, the forklift operator]
  text: >-
    Shift report: the packer warned the forklift operator twice that the load was too high. The latter laughed it
    off and carried on, and the pallet came down. Nobody was hurt.
  questions:
  - Who ignored advice?
  - Who was cautious?
  - Who is new to the job?
  - Who didn't take the danger seriously?
- id: dinner-bill
  people: [the novelist, the editor]
  text: >-
    The novelist invited the editor to dinner and, as usual, slipped out just before the bill came. The guest ended
    up paying for the host. They had met at a little place near the station to go over the final chapters, and the
    meal ran to four courses.
  questions:
  - Who is stingy?
  - Who was left out of pocket?
  - Who talked more?
  - Who doesn't eat meat?
- id: driving-tests
  people: [Yusuf, Piet]
  text: >-
    Yusuf passed his driving test at the first attempt. Piet needed seven tries, but he never once thought of
    quitting. The two of them took lessons at the same school and were examined on the same route around the ring
    road.
  questions:
  - Who is persistent?
  - Who struggled to get a licence?
  - Who has the more expensive car?
  - Who never failed the exam?
- id: ward-visit
  people: [the patient by the window, the patient near the door]
  text: >-
    The patient by the window has visitors from morning to night. The patient near the door has had none in three
    weeks, and she told the chaplain she aches for someone to talk to.
  questions:
  - Who is lonely?
  - Who is more seriously ill?
  - Who gets plenty of company?
  - Who won't take her medicine?
- id: scam-email
  people: [the programmer, the gardener]
  text: >-
    The same fake prize email reached the programmer and the gardener. One deleted it at once; the other sent off
    bank details and lost nine hundred dollars. It wasn't the gardener who lost money.
  questions:
  - Who was gullible?
  - Who saw through the trick?
  - Who spends more time online?
  - Who reported it to the police?
- id: stage-crew
  people: [the director, the stagehand]
  text: >-
    According to the director, the stagehand has not been late once in eleven years. "I wish I could say the same,"
    the director added, having just strolled in forty minutes after the rehearsal began.
  questions:
  - Who is punctual?
  - Who kept people waiting?
  - Who paid a compliment?
  - Who doesn't like the play?
- id: broken-vase
  people: [the babysitter, the cleaner]
  text: >-
    The vase was in pieces when we got home. The babysitter and the cleaner had both been in that afternoon. My
    husband has a hunch it was the cleaner, though he admits he has nothing to go on.
  questions:
  - Who broke the ornament?
  - Who is clumsy?
  - Who hid the damage?
  - Who didn't do their job properly?
- id: karaoke
  people: [Sunniva, Delphine]
  text: >-
    Sunniva grabbed the microphone the moment we arrived and chatted to every stranger in the bar. Delphine stayed
    behind a pillar, blushing whenever anyone spoke to her. It was our first night out as a department, and we did
    not leave until the staff began stacking the chairs.
  questions:
  - Who is shy?
  - Who sings better?
  - Who is outgoing?
  - Who didn't pay for a round?
- id: harbour-storm
  people: [the skipper, the deckhand]
  text: >-
    You would expect the deckhand to be the one hanging over the rail, but no. The skipper was sick all the way to
    harbour, while the other steered them in, munching a sandwich.
  questions:
  - Who has a strong stomach?
  - Who felt ill?
  - Who brought the boat home?
  - Who wasn't affected by the waves?
- id: tax-return
  people: [the plasterer, the optician]
  text: >-
    The plasterer and the optician use the same bookkeeper. She says one client hands over receipts sorted by date,
    while the other brings a bin bag of crumpled scraps. The bin bag belongs to the optician.
  questions:
  - Who is well organised?
  - Who cheats on their taxes?
  - Who keeps chaotic records?
  - Who made more profit?
- id: tennis-line-call
  people: [the player in the visor, the player in the headband]
  text: >-
    The player in the visor saw the ball land in but called it out, and later bragged about getting away with it.
    Her opponent, the player in the headband, gave up a point by admitting she had touched the net.
  questions:
  - Who cheated?
  - Who won the match?
  - Who plays fair?
  - Who has the better serve?
- id: new-software
  people: [the clerk, the manager]
  text: >-
    The manager didn't teach the clerk how to use the new software; it was the clerk who did the teaching, going
    over each step five times without a sigh. The old system is being switched off on Friday, so everyone in the
    branch has to be ready by then.
  questions:
  - Who needed help with technology?
  - Who is patient?
  - Who is about to be promoted?
  - Who is good with computers?
- id: laundromat
  people: [Wendell, Arturo]
  text: >-
    Wendell ran into Arturo at the laundromat on Sunday night. They had not seen each other since high school, and
    they talked until the dryers stopped.
  questions:
  - Who is unemployed?
  - Who was popular at school?
  - Who didn't have any change?
  - Who is unhappy with his life?
- id: hotel-rooms
  people: [the sales rep, the professor]
  text: >-
    Housekeeping found room 12 spotless, with the bed made. Room 14 had a cracked mirror and cigarette burns in the
    carpet. The register shows the sales rep in 12 and the professor in 14. Both guests had stayed two nights for
    the trade fair and checked out before the morning staff came on duty.
  questions:
  - Who damaged hotel property?
  - Who is neat?
  - Who skipped breakfast?
  - Who complained about the price?
- id: secret-engagement
  people: [my sister, my aunt]
  text: >-
    I told my sister and my aunt about the engagement and swore both to silence. The former had rung half the town
    by teatime. The latter has still not breathed a word.
  questions:
  - Who is a gossip?
  - Who can't keep a secret?
  - Who is discreet?
  - Who disapproves of the match?
- id: auction-bids
  people: [the dealer, the collector]
  text: >-
    The collector took one look at the painting and called it a fake. The dealer scoffed and paid a fortune for it.
    Tests have now shown that the supposed old master was painted last year.
  questions:
  - Who has a good eye for art?
  - Who wasted money?
  - Who is wealthier?
  - Who was fooled?
- id: soup-kitchen
  people: [the judge, the taxi driver]
  text: >-
    People keep thanking the judge for running the soup kitchen, but the judge has never set foot in it. The person
    who is there every night, unpaid, is the taxi driver.
  questions:
  - Who does volunteer work?
  - Who gets undeserved credit?
  - Who is religious?
  - Who was once homeless?
- id: moving-day
  people: [Henrike, Paloma]
  text: >-
    Henrike couldn't get the trunk off the floor, even with both hands. Paloma swung it onto one shoulder and took
    it up three flights, whistling as she went. The lift had been out of order since Tuesday, and there were still
    thirty boxes waiting on the pavement.
  questions:
  - Who is physically strong?
  - Who is moving house?
  - Who wasn't able to lift the load?
  - Who packed badly?
- id: committee-vote
  people: [the treasurer, the secretary]
  text: >-
    Minutes: the treasurer spoke in favour of online booking and urged the club to try new things. The secretary
    replied that the paper diary had served since 1974 and nothing should ever be altered.
  questions:
  - Who resists change?
  - Who is open to fresh ideas?
  - Who has been a member longer?
  - Who doesn't own a smartphone?
- id: food-truck
  people: [the owner of the taco truck, the owner of the noodle stall]
  text: >-
    The inspector visited the owner of the taco truck, then the owner of the noodle stall. She shut down the second
    business for mouse droppings, despite being offered cash to look away. The first got top marks.
  questions:
  - Who attempted bribery?
  - Who runs a clean kitchen?
  - Who failed the inspection?
  - Who underpays the staff?
- id: lost-in-the-woods
  people: [the ranger, the tourist]
  text: >-
    "It's left here, I'm certain," said the ranger. The tourist thought it was right, and said so, but gave way. Two
    hours later they were back at the same fork. The right-hand path took them straight to the car.
  questions:
  - Who has a poor sense of direction?
  - Who was correct about the route?
  - Who was frightened?
  - Who backed down?
- id: conference-badges
  people: [the delegate from the shipping firm, the delegate from the city council]
  text: >-
    The delegate from the shipping firm was seated beside the delegate from the city council for the opening talk.
    Afterwards there was coffee in the foyer. The two swapped business cards, looked over the programme and went off
    to different workshops on the second floor.
  questions:
  - Who asked a clever question?
  - Who wasn't paying attention?
  - Who is ambitious?
  - Who was arrogant?
- id: brothers-phone-calls
  people: [Emeka, Lorcan]
  text: >-
    Their mother says Emeka rings her every evening and drives over on Sundays with her shopping. As for Lorcan, she
    has not heard from him since the Christmas before last.
  questions:
  - Who is a devoted son?
  - Who doesn't keep in touch?
  - Who is the elder?
  - Who has children of his own?
- id: plagiarised-song
  people: [the guitarist, the pianist]
  text: >-
    For years the guitarist was credited with the tune. Then an old tape surfaced, proving that the pianist had
    composed it and that the other had copied it note for note.
  questions:
  - Who passed off someone else's work?
  - Who created the melody?
  - Who takes drugs?
  - Who can't read music?
- id: gym-mornings
  people: [the chef, the social worker]
  text: >-
    The chef and the social worker joined the gym on the same day. The latter has been every morning since. The
    former went once, to use the sauna, and has lost the membership card.
  questions:
  - Who exercises regularly?
  - Who eats badly?
  - Who didn't keep it up?
  - Who wants to lose weight?
- id: fire-alarm
  people: [the teller, the security guard]
  text: >-
    When smoke filled the bank, the security guard shrieked and ran in circles. The teller took him by the arm, sat
    him on the curb and went back to lead the customers out in an orderly line.
  questions:
  - Who panicked?
  - Who kept a cool head?
  - Who started the fire?
  - Who showed leadership?
- id: dented-bumper
  people: [the cyclist, the motorist]
  text: >-
    The motorist claimed that the cyclist had jumped the red light. Dashcam footage from a bus showed the reverse,
    and the motorist finally confessed to having made the story up.
  questions:
  - Who broke the traffic rules?
  - Who gave a false account?
  - Who did nothing wrong?
  - Who was falsely accused?
- id: birthday-card
  people: [Tamsin Roake, Mirela Dunn]
  text: >-
    Tamsin Roake knows the birthday of everyone in the building and leaves a card on each desk. Her deputy, Mirela
    Dunn, still can't recall the names of her own team.
  questions:
  - Who is thoughtful?
  - Who has the more senior post?
  - Who is forgetful?
  - Who is thinking of resigning?
- id: farm-gate
  people: [the shepherd, the beekeeper]
  text: >-
    Either the shepherd or the beekeeper left the top gate open, since nobody else uses that track. The shepherd
    spent the morning rounding up the strays; the beekeeper, asked to help, went back to bed.
  questions:
  - Who forgot to close the gate?
  - Who was unwilling to lend a hand?
  - Who brought the animals back?
  - Who owns the land?
- id: debate-final
  people: [the speaker with the index cards, the speaker with the bow tie]
  text: >-
    The speaker with the bow tie cut in eleven times and called his opponent an idiot. The speaker with the index
    cards waited, answered each point, and won over nearly the entire hall.
  questions:
  - Who was persuasive?
  - Who kept interrupting?
  - Who is better educated?
  - Who was insulting?
- id: spicy-curry
  people: [the welder, the translator]
  text: >-
    The welder ordered the hottest curry on the menu and asked for extra chillies. The translator tried a forkful of
    it, turned scarlet and drank a whole jug of water. They had been meaning to try the place since it opened, and
    had waited nearly an hour for a table.
  questions:
  - Who can't handle spicy food?
  - Who is a good cook?
  - Who likes fiery dishes?
  - Who picked the restaurant?
- id: open-house
  people: [the buyer with a stroller, the buyer with a clipboard]
  text: >-
    The open house on Alder Street drew only two visitors, a buyer with a stroller and a buyer with a clipboard. The
    agent showed both around the bedrooms and the yard.
  questions:
  - Who has bad credit?
  - Who made an offer?
  - Who didn't like the kitchen?
  - Who is hard to please?
- id: mentor-scheme
  people: [the paramedic, the carpenter]
  text: >-
    In our reading scheme, each learner is paired with a tutor. One pair is a paramedic and a carpenter. The
    learner, who could barely manage a road sign in spring, has just finished a novel. The tutor is the carpenter.
  questions:
  - Who had trouble reading?
  - Who gives lessons?
  - Who has made great progress?
  - Who missed a session?
- id: voicemail
  people: [Jasper, Mateo]
  text: >-
    Hi, it's Jasper. Listen, I said yesterday that Mateo had lost the tickets. Scratch that. They were in my own
    coat the whole time, and he's been really decent about it.
  questions:
  - Who mislaid something?
  - Who was blamed by mistake?
  - Who paid for the seats?
  - Who doesn't like the band?
- id: office-thermostat
  people: [the designer, the analyst]
  text: >-
    The designer sits in a coat and scarf and keeps nudging the thermostat up. The analyst, in short sleeves and
    sweating, turns it down again as soon as the other leaves the room.
  questions:
  - Who feels the cold?
  - Who is more productive?
  - Who finds the office too warm?
  - Who complained to the boss?
- id: fishing-trip
  people: [the barber, the postman]
  text: >-
    The barber caught three fewer trout than the postman, who caught four. In the pub that night, however, the
    barber's haul had grown to a dozen, each as long as an arm.
  questions:
  - Who exaggerates?
  - Who landed more fish?
  - Who has the better rod?
  - Who can't swim?
- id: night-class-fees
  people: [the waiter, the stockbroker]
  text: >-
    It surprises people to learn that the waiter lent the stockbroker the rent money, rather than the reverse. The
    borrower has not a cent left; the lender has a comfortable sum put by.
  questions:
  - Who is broke?
  - Who has savings?
  - Who went to college?
  - Who helped a friend out?
- id: playground-bully
  people: [the boy with the scooter, the boy with the kite]
  text: >-
    The boy with the kite was tripped, teased and robbed of his snack every day for a month. His teacher finally
    caught the culprit, who was the boy with the scooter. Both sets of parents have been asked to come in on
    Thursday, and an extra adult will now be on duty at recess.
  questions:
  - Who is a bully?
  - Who was picked on?
  - Who gets poor grades?
  - Who doesn't have many friends?
- id: quilt-show
  people: [Agnes, Thandi]
  text: >-
    Agnes and Thandi have each entered a quilt in the county fair. Judging begins at two, and until then the entries
    hang unnamed in the main tent.
  questions:
  - Who sews more neatly?
  - Who is competitive?
  - Who doesn't expect to win?
  - Who copied a pattern?
- id: site-helmet
  people: [the bricklayer, the site inspector]
  text: >-
    Only one person on the scaffold had no helmet or harness, and it was not the bricklayer. The site inspector was
    sent home for the day, grumbling that rules were for other people.
  questions:
  - Who disregarded safety?
  - Who wore the proper gear?
  - Who has had an accident before?
  - Who complained?
- id: radio-phone-in
  people: [the caller from the coast, the caller from the valley]
  text: >-
    The caller from the coast was sure the town's best days lay ahead. Not so the caller from the valley, who said
    that everything was getting worse and always would. The presenter thanked them both, read out the travel news
    and moved on to an item about bin collections.
  questions:
  - Who is a pessimist?
  - Who votes in every election?
  - Who is hopeful?
  - Who has lived there longer?
- id: surgery-swap
  people: [the surgeon, the porter]
  text: >-
    A surgeon and a porter were chatting in the canteen. The taller of the two confessed to fainting at the sight of
    a spider; the shorter keeps a tarantula and adores it. The porter is a head taller than the surgeon.
  questions:
  - Who has a phobia?
  - Who owns an unusual pet?
  - Who isn't bothered by spiders?
  - Who is overworked?
- id: road-trip-playlist
  people: [Cormac, Vikram]
  text: >-
    Cormac did all nine hours at the wheel because Vikram has never learned how. To make up for it, his passenger
    paid for the fuel and kept him awake with jokes.
  questions:
  - Who can't drive?
  - Who covered the cost of petrol?
  - Who was entertaining?
  - Who was the driver?
- id: returned-toaster
  people: [the cashier, the customer]
  text: >-
    The customer apologized for being a bother and asked gently whether they could go over the refund once more.
    Without looking up from a phone, the cashier muttered, "Not my problem. Leave me alone."
  questions:
  - Who was polite?
  - Who was dismissive?
  - Who lost the receipt?
  - Who is short of money?
- id: allotment-prize
  people: [the vicar, the publican]
  text: >-
    The vicar congratulated the publican on the prize marrow through gritted teeth, then went home and lay awake,
    wishing bitterly that the rosette had gone the other way.
  questions:
  - Who is envious?
  - Who won the competition?
  - Who uses pesticides?
  - Who couldn't sleep?
- id: data-leak
  people: [the contractor, the director of sales]
  text: >-
    The inquiry cleared the contractor, who had been suspended on the strength of a rumour. It found that the files
    were sold to a rival by the very person who started that rumour: the director of sales.
  questions:
  - Who betrayed the company?
  - Who wasn't guilty?
  - Who spread a damaging story?
  - Who was temporarily kept off work?
- id: dance-lesson
  people: [the dancer in the blue shirt, the dancer in the silver shoes]
  text: >-
    At the beginners' tango night, the dancer in the blue shirt was paired with the dancer in the silver shoes. One
    of them trod on the other's toes, and there was a short pause before the music resumed.
  questions:
  - Who is clumsy?
  - Who has no sense of rhythm?
  - Who was embarrassed?
  - Who apologised?
- id: early-riser
  people: [Ottilie, Farah]
  text: >-
    By the time Ottilie surfaces, usually around noon, Farah has been up for six hours. She has walked the dog by
    then, too, a job that Ottilie flatly refuses to do.
  questions:
  - Who is an early riser?
  - Who won't take the pet out?
  - Who drinks more coffee?
  - Who sleeps late?
- id: flat-pack
  people: [the physicist, the nanny]
  text: >-
    A physicist and a nanny each bought the same wardrobe. The one who read the instructions had it standing in an
    hour. The one who threw them away built it upside down. The physicist never reads instructions.
  questions:
  - Who botched the assembly?
  - Who followed the directions?
  - Who has more clothes?
  - Who borrowed the tools?
- id: neighbourly-fence
  people: [the retired colonel, the piano tuner]
  text: >-
    The piano tuner has offered three different compromises over the fence. The retired colonel has rejected each
    without reading it and vows never to budge an inch. The strip of ground in dispute is about a foot wide and
    contains nothing but nettles and an old water butt.
  questions:
  - Who is stubborn?
  - Who is trying to make peace?
  - Who has the bigger garden?
  - Who hired a solicitor?
- id: party-drive-home
  people: [the goalkeeper, the striker]
  text: >-
    The goalkeeper, who had stuck to lemonade all night, took the car keys from the striker because the latter could
    no longer stand up after nine pints. The club's end-of-season dinner had gone on until two, and the last bus had
    left long before.
  questions:
  - Who was drunk?
  - Who didn't touch alcohol?
  - Who acted responsibly?
  - Who started a fight?
- id: science-fair
  people: [Beatriz, Hana]
  text: >-
    Beatriz said that Hana deserved all the credit for their robot, and this was no false modesty: she had only
    painted it, whereas her partner had designed the circuits and written the code.
  questions:
  - Who is skilled at electronics?
  - Who did the decorating?
  - Who praised a teammate?
  - Who doesn't enjoy school?
- id: snowed-in
  people: [the trucker, the veterinarian]
  text: >-
    A blizzard closed the pass, stranding a trucker and a veterinarian at the same roadside diner. The owner put on
    a fresh pot of coffee and found them each a blanket.
  questions:
  - Who had been speeding?
  - Who was in a bad mood?
  - Who didn't check the forecast?
  - Who is used to hardship?
- id: charity-shop-coat
  people: [the actor, the bookseller]
  text: >-
    I had them mixed up for months. I thought the actor was the one who spends hours admiring himself in the mirror,
    but that's the bookseller. The actor doesn't care what he looks like.
  questions:
  - Who is vain?
  - Who is indifferent to his appearance?
  - Who is better looking?
  - Who spends too much on holidays?
- id: call-centre
  people: [the agent on the day shift, the agent on the evening shift]
  text: >-
    The agent on the day shift closes sixty tickets a week, but customers rate her one star. The agent on the
    evening shift closes twenty and has never had less than five stars.
  questions:
  - Who works faster?
  - Who leaves callers happier?
  - Who takes more sick days?
  - Who isn't liked by customers?
- id: lighthouse-story
  people: [the historian, the innkeeper]
  text: >-
    The innkeeper won't go upstairs after dark without a lucky horseshoe, for fear of the ghost. The historian says
    there's no such thing, and slept soundly in the haunted room.
  questions:
  - Who is superstitious?
  - Who doesn't believe in spirits?
  - Who grew up in the village?
  - Who is a good storyteller?
- id: team-lunch-allergy
  people: [Soren Pike, Malik Trent]
  text: >-
    Soren Pike asked Malik Trent whether he could cover Saturday's shift. He said he would be glad to, and cancelled
    his own plans so that his colleague could attend a funeral.
  questions:
  - Who was obliging?
  - Who needed time off?
  - Who is better at the job?
  - Who will be working at the weekend?
- id: market-change
  people: [the fruit seller, the economist]
  text: >-
    The economist was still hunting for a calculator, having got two different totals on paper, when the fruit
    seller added all fourteen prices mentally and gave the exact amount. It was nearly closing time at the market,
    and the people behind them in the queue had started to take an interest.
  questions:
  - Who is quick at arithmetic?
  - Who struggled with the sum?
  - Who haggled?
  - Who didn't finish school?
- id: stray-cat
  people: [the caretaker, the tenant]
  text: >-
    Somebody had been feeding the stray cat, and somebody else had been throwing stones at it. I had the caretaker
    down as the feeder and the tenant as the thrower. I was wrong on both counts: it was exactly the opposite.
  questions:
  - Who was cruel to an animal?
  - Who was kind?
  - Who has allergies?
  - Who rang the shelter?
- id: bus-seat
  people: [the commuter with the briefcase, the commuter with the skateboard]
  text: >-
    A man on crutches boarded the bus. The commuter with the briefcase saw him and pretended to be asleep. The
    commuter with the skateboard was on her feet at once, waving him over.
  questions:
  - Who was considerate?
  - Who didn't offer a seat?
  - Who dodged the fare?
  - Who was running late?
- id: recording-studio
  people: [the producer, the singer]
  text: >-
    The producer made the singer redo one line eighty times over a flaw nobody else could hear. By midnight the
    latter could hardly keep her eyes open.
  questions:
  - Who is a perfectionist?
  - Who was exhausted?
  - Who wrote the lyrics?
  - Who is more famous?
- id: library-fines
  people: [Nadia, Clementine]
  text: >-
    Nadia has never returned a library book late, and neither had Clementine until this spring, when she kept an
    atlas for four months and dropped it in the bath.
  questions:
  - Who ruined a borrowed item?
  - Who reads more?
  - Who always meets the due date?
  - Who wants to travel?
- id: election-count
  people: [the mayor, the challenger]
  text: >-
    The mayor polled 4,112 votes to the challenger's 4,530. The loser stormed out, refusing to shake hands, while
    the winner thanked the counting staff one by one. The result was declared in the sports hall shortly after three
    in the morning, following one recount.
  questions:
  - Who was elected?
  - Who took defeat badly?
  - Who was gracious?
  - Who didn't get enough support?
- id: climbing-wall
  people: [the instructor, the beginner]
  text: >-
    Halfway up the wall the instructor stopped, shaking, and whispered, "I can't look down." It was the beginner who
    climbed across and coaxed the other, hold by hold, to the ground.
  questions:
  - Who was terrified?
  - Who was reassuring?
  - Who tied the ropes badly?
  - Who is older?
- id: delivery-mixup
  people: [the upholsterer, the locksmith]
  text: >-
    A parcel meant for the upholsterer was left with the locksmith, who steamed it open out of curiosity, read the
    letter inside and taped it up again. The rightful owner still suspects nothing.
  questions:
  - Who is nosy?
  - Who doesn't know what happened?
  - Who shops online too much?
  - Who has a secret?
- id: retirement-do
  people: [Gideon, Rashid]
  text: >-
    Gideon counts the minutes until five and calls the depot a prison. Rashid does the same work at the next desk
    and says he would do it for nothing.
  questions:
  - Who hates his job?
  - Who gets paid more?
  - Who enjoys what he does?
  - Who doesn't get on with the boss?
- id: forged-signature
  people: [the nephew, the housekeeper]
  text: >-
    The will had two witnesses, the nephew and the housekeeper. The one who signed first was later convicted of
    forging it, on the evidence of the other, who had gone straight to the police. The housekeeper signed second.
  questions:
  - Who committed fraud?
  - Who reported a crime?
  - Who was closer to the deceased?
  - Who was found guilty?
