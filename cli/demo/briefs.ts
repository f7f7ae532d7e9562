/** Invented briefs, written as a supervisor would paste them. The demo reads their sound and fee from the text. */
export const DEMO_BRIEFS = [
  {
    title: 'Demo: warm folk for a bakery ad',
    projectType: 'ad',
    category: 'food',
    description: 'An invented chain of bakeries. This brief is part of the demo.',
    projectName: 'Example Bakeries',
    confidential: true,
    scene: 'Dawn in a family kitchen. The music carries the whole 30 seconds.',
    text: 'Warm, hopeful indie folk with acoustic guitar. No ukulele. Clean lyrics. One-stop only. $3,000 all-in.',
    rights: { term: '1 year', territory: 'United States', media: 'TV and online', exclusivity: 'Non-exclusive' },
    deliverables: ['instrumental', 'cutdowns'],
    daysOpen: 6,
  },
  {
    title: 'Demo: synthwave for a racing game',
    projectType: 'game',
    description: 'An invented arcade racer. This brief is part of the demo.',
    scene: 'Loops under the night-time city circuit.',
    text: 'Driving, energetic synthwave, 120-135 BPM. No vocals. Fee: €1,200 to €1,800 all-in.',
    rights: { term: 'Life of the game', territory: 'Worldwide' },
    deliverables: ['stems'],
    daysOpen: 12,
  },
  {
    title: 'Demo: tense strings for a crime drama',
    projectType: 'tv',
    description: 'An invented six-part drama. This brief is part of the demo.',
    scene: 'A detective walks the harbour at night, under dialogue.',
    text: 'Tense, dark and cinematic, led by strings. Instrumental only. £750 per side, MFN.',
    rights: { term: '5 years', territory: 'Worldwide', media: 'All TV and streaming' },
    deliverables: ['stems'],
    daysOpen: 4,
    audience: 'anyone',
    /** Already pitched, so that the review screen has something on it. */
    pitches: [
      {
        track: 'Low Tide Inquiry',
        note: 'Recorded live in one room. The cello can be lifted out if it fights the dialogue.',
      },
      { track: 'A Door Left Open', note: null },
      { track: 'Cold Open', note: 'It builds from 0:40, and has a button ending.' },
    ],
  },
];
