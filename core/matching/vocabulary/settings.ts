/** When the music sounds as if it was made. The notation is described in concepts.ts. */
export const ERAS = `
20s, 1920s, twenties, roaring twenties, jazz age | | dixieland, ragtime, retro
30s, 1930s, thirties | | swing, retro
40s, 1940s, forties, wartime | | swing, crooner, retro
50s, 1950s, fifties | | rock and roll, doo-wop, retro
60s, 1960s, sixties | | motown, psychedelic, surf, retro
70s, 1970s, seventies | | disco, funk, classic rock, retro
80s, 1980s, eighties | | synth-pop, new wave, synthwave, retro
90s, 1990s, nineties | | grunge, eurodance, boom bap, retro
2000s, 00s, noughties, y2k | |
2010s | | modern
`;

/** Languages, which also name a place's music. */
export const LANGUAGES = `
english | |
spanish, espanol | | latin, flamenco
french, francais, parisian | | chanson, accordion
german, deutsch | |
italian | | mandolin, opera
portuguese | | brazilian, fado
chinese, mandarin, cantonese | asian | erhu, koto
japanese | asian | koto, taiko, j-pop
korean | asian | k-pop
`;

/** Where the music is used, and what is on screen. */
export const USES = `
advertising, ad, advert, advertisement, commercial | | corporate, jingle
corporate, business, presentation, explainer | | inspiring, advertising, technology
film, movie | | cinematic
trailer, teaser | | epic, cinematic, action
documentary, docuseries | | cinematic, background
tv, television, sitcom | | theme
theme*, theme tune, theme song, main title, opening titles, opening credits, end credits | | cinematic, tv, jingle
video game, game, gaming, videogame music, arcade | | chiptune
background, underscore, bed*, backing track | | ambient, neutral, instrumental
news, current affairs | | urgent, corporate
podcast, vlog | | background
tutorial, lesson, instructional, educational | | speech
cartoon, animation | | funny, children, playful
anime | | j-pop, japanese, cartoon
children, kids, child, kid, toddler, baby, preschool | | playful, children's music, innocent
family | | warm, children
action, fight, battle, combat, chase, car chase | | epic, intense, urgent, driving
adventure, adventurous, quest, exploration | | epic, heroic, travel
fantasy | | magical, epic, medieval
sci-fi, science fiction, alien | | futuristic, space, synth
space*, cosmic, spacey, outer space, galactic | | ambient, sci-fi, atmospheric
horror, slasher, zombie | | scary, eerie, dark, ominous
thriller | | suspense, tense, dark
crime, detective, true crime, investigation, heist | | suspense, mysterious, spy
spy, espionage, secret agent | | suspense, sneaky, crime
military, war, army | | march, action, patriotic
pirate | | sea shanty, adventure
historical, period drama | | classical, medieval
sport, sports, football, soccer, basketball, athletic, stadium | | energetic, workout, action
workout, fitness, gym, exercise, running*, training | | energetic, sport, driving
racing | | action, fast, driving
party, partying | | dance, club, fun, celebratory
club*, nightclub, clubbing | | dance, edm, house, party
festival | | party, edm, live
carnival, parade | | samba, celebratory, march
circus, fairground, clown | | funny, waltz, quirky
ballroom | | waltz, tango, swing
ballet | | classical, elegant
wedding, bridal, first dance, marriage | | romantic, ceremony, celebratory
birthday | | celebratory, party, children
funeral, memorial | | mournful, sombre
ceremony, ceremonial, ritual | | religious, majestic
religious, sacred, devotional, church, prayer, liturgical, temple | | spiritual, christian, hymn, chant
halloween | holiday | eerie, horror
holiday, holidays | | christmas, travel, summer
summer, summery, summertime | | sunny, beach, tropical
winter, wintry, snow | | christmas, cold
spring*, springtime | | nature, bright
autumn, autumnal | | nostalgic, warm
beach, seaside, poolside | | summer, tropical, surf
travel, road trip, journey, vacation, wanderlust | | adventure, carefree
nature, wildlife, forest, landscape, outdoors, countryside, mountains | | birdsong, water, rustic, calm
desert | | western, middle eastern
urban, city, street | | hip hop, gritty
night, nighttime, late night, nocturnal, midnight | | moody, dark
morning, sunrise, dawn | | hopeful, bright
sunset, dusk | | warm, laid-back
fashion, catwalk, runway | | cool, house, elegant
technology, tech, science, innovation | | futuristic, corporate, electronic
cooking, food, kitchen | | playful
cafe, coffee shop, restaurant, dinner | | lounge, jazz, acoustic
yoga, spa, wellness, massage, healing | | meditative, new age, calm
sleep, bedtime | | lullaby, calm
study, studying, focus, concentration | | lo-fi, calm
`;
