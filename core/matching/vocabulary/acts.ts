/**
 * Well-known acts whose names hold a style or a "no". They are references wherever they stand, with or without
 * "like" before them. A star marks a name that is also an ordinary phrase, and so counts only with its capitals.
 */
export const ACTS = `
Daft Punk, Iggy Pop, Pop Smoke, Icona Pop, Pop Will Eat Itself, Kid Rock, A$AP Rocky, Aesop Rock, Pete Rock, Jay Rock,
Beach House*, Crowded House*, Swedish House Mafia, House of Pain, The Japanese House*, Jungle Brothers, The Temper Trap,
De La Soul, Soul Asylum, Soul II Soul, Collective Soul, Soul Coughing, The Moody Blues, Moody Blues*, Blues Traveler,
The Blues Brothers, Panic! At The Disco, Panic At The Disco, Simian Mobile Disco, Big Country*, Metallica, Grand Funk Railroad,
Black Country New Road, Eagles of Death Metal, Swing Out Sister, DJ Jazzy Jeff, Dance Gavin Dance, Dead Can Dance,
Asian Dub Foundation, Nada Surf, Electric Light Orchestra, The Cinematic Orchestra, Manchester Orchestra, Dream Theater,
Tangerine Dream, Soft Cell, Steel Pulse, Arcade Fire, Massive Attack, The Beach Boys, Violent Femmes, Happy Mondays,
Joy Division, Rage Against the Machine, Modern Baseball, Bright Eyes*, Hot Chip*, The Black Keys, Alicia Keys,
No Doubt*, Faith No More, Nothing But Thieves, Men Without Hats, Never Shout Never, Wild Nothing
`
  .split(',')
  .map((name) => name.trim());
