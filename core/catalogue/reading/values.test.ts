import { describe, expect, test } from 'vitest';
import { csvFile } from '#core/contract/csv';
import { readCatalogue } from './read-catalogue.ts';

const DOUBT = Symbol('a problem is reported, and the value stays unknown');

/** What each of a column's cells becomes. */
function readColumn(header, field, cells) {
  const rows = cells.map((cell, n) => [`Take ${n}`, ...[cell].flat()]);
  const { tracks, problems } = readCatalogue(Buffer.from(csvFile([['Title', ...[header].flat()], ...rows])));
  return tracks.map((track, n) =>
    track[field] === null && problems.some(({ row }) => row === n + 2) ? DOUBT : track[field],
  );
}

/** Each spelling is tried alone in its column. */
function spellings(header, field, cases) {
  test.each(cases.flatMap(([value, ...cells]) => cells.map((cell) => [cell, value])))(
    `${header} %j is %s`,
    (cell, value) => {
      expect(readColumn(header, field, [cell])).toEqual([value]);
    },
  );
}

describe('lengths', () => {
  spellings('Length', 'durationSeconds', [
    [155, '2:35', '02:35', '0:02:35', '00:02:35.120', '2:35,4', '155', '155.12', '155,12', '155120', '155,120'],
    [
      155,
      '155.120',
      '2.35',
      '2,35',
      '2m 35s',
      '2 min 35 sec',
      '2\'35"',
      '2′35″',
      'PT2M35S',
      '155 s',
      '155000 ms',
      '2:35 min',
    ],
    [155, '2:35:00', '2:35:00 AM', '12:02:35 AM', '0.00179398', '1.79398E-03', '0.107638889', '1899-12-31 00:02:35'],
    [200, '3.2', '3.20'],
    [30, ':30', '0.30', '30'],
    [3725, '1:02:05', '62:05'],
    [null, '0', '0:00', 'n/a', '-'],
    [DOUBT, '3', '2.75', '2:75', 'long', '-155', '#REF!', '30:00:01'],
  ]);

  test.each([
    ['Duration (ms)', ['9000', '155,120', '1.234.000'], [9, 155, 1234]],
    ['duration_sec', ['3', '2.35'], [3, 2]],
    ['Length (s)', ['3'], [3]],
    ['Length (min)', ['3', '2.5'], [180, 150]],
    ['Length (mm.ss)', ['3', '2.5', '2.75'], [180, 170, DOUBT]],
    ['Length (mm:ss)', ['155'], [DOUBT]],
    ['Length', ['2.35', '3', '4:05'], [155, 180, 245]],
    ['Length', ['2.35', '3.75'], [DOUBT, DOUBT]],
    ['Length', ['155', '5', '200'], [155, 5, 200]],
    ['Length', ['2:35', '3:20', '1:00:00'], [155, 200, 3600]],
    ['Length', ['2:35', '3:20', '25:10:00'], [155, 200, 1510]],
    ['Length', ['1:02:05', '2:00:00'], [3725, 7200]],
  ])('under %s, %j are read together', (header, cells, seconds) => {
    expect(readColumn(header, 'durationSeconds', cells)).toEqual(seconds);
  });
});

describe('tempo', () => {
  spellings('BPM', 'bpm', [
    [92, '92', '92.00', '92,00', '92 BPM', '~92', 'ca. 92', '90-94', '90 – 94', '90 to 94', '９２', '9.2E+01'],
    [92.5, '92,5'],
    [null, '0', '0.00', '?'],
    [DOUBT, 'fast', '70-140', '92/184', '9200', '9'],
  ]);

  test('is a figure or a word, and gives way to a BPM column', () => {
    const cells = ['92', 'Mid', 'Driving', 'Fast (140 bpm)', 'n/a'];
    expect(readColumn('Tempo', 'bpm', cells)).toEqual([92, null, null, 140, null]);
    expect(readColumn('Tempo', 'tags', cells)).toEqual([[], ['Mid tempo'], ['Driving'], ['Fast tempo'], []]);
    expect(
      readColumn(['Tempo', 'BPM'], 'bpm', [
        ['90-99', '92'],
        ['100', ''],
      ]),
    ).toEqual([92, 100]);
  });
});

describe('keys', () => {
  spellings('Key', 'key', [
    [
      'A minor',
      'Am',
      'am',
      'A min',
      'Amin',
      'A MINOR',
      'A-Moll',
      'La mineur',
      '8A',
      '08a',
      '1m',
      '8A - Am',
      'Am (8A)',
      'A (minor)',
    ],
    ['E major', 'E', 'Emaj', 'E major', 'E-Dur', '12B', '5d'],
    ['F# minor', 'F#m', 'F♯ minor', 'F sharp minor', 'fis-Moll', '11A', '4m', 'F#/Gb minor', 'F#m/Gbm', 'F#/G♭ Minor'],
    ['Bb major', 'Bb', 'B♭', 'B flat major', 'B-Dur', '6B'],
    ['Bb minor', 'Bbm', 'bbm', '3A'],
    ['B minor', 'Bm', 'h-Moll', '10A'],
    ['Eb major', 'Es-Dur', 'Eb'],
    ['G# minor', '1A', '6m'],
    [null, '-1', 'none'],
    [DOUBT, 'AM', '9', '13A', 'D dorian', 'Am / C', 'sad'],
  ]);

  test('take their mode from a second column', () => {
    const cells = [
      ['9', '0'],
      ['0', '1'],
      ['6.0', '0.0'],
      ['A', 'Minor'],
      ['Am', 'major'],
      ['D', 'dorian'],
      ['-1', '1'],
    ];
    expect(readColumn(['Key', 'Mode'], 'key', cells)).toEqual([
      'A minor',
      'C major',
      'F# minor',
      'A minor',
      'A minor',
      DOUBT,
      null,
    ]);
  });

  test('have a capital M for major where the column has a small one for minor', () => {
    expect(readColumn('Key', 'key', ['AM', 'Em'])).toEqual(['A major', 'E minor']);
  });
});

describe('yes and no', () => {
  spellings('One-stop?', 'oneStop', [
    [true, 'Y', 'yes', 'Yes.', 'TRUE', '1', '1.0', 'x', '✓', '✔️', 'ja', 'oui', 'Sí', 'One-Stop'],
    [false, 'N', 'no', 'false', '0', 'nein', 'non', 'not one stop'],
    [null, '', '-', 'TBC', 'unknown'],
    [DOUBT, 'maybe', '50%'],
  ]);
  spellings('Explicit', 'explicit', [
    [true, 'Explicit', 'E'],
    [false, 'Clean', 'Not Explicit', 'notExplicit'],
  ]);
  spellings('Clean', 'explicit', [
    [false, 'yes', 'clean'],
    [true, 'no'],
    [null, ''],
  ]);
});

describe('vocals', () => {
  spellings('Has Vocal', 'vocals', [
    ['vocal', 'yes', '1'],
    ['instrumental', 'no', '0'],
  ]);
  spellings('Instrumental', 'vocals', [
    ['instrumental', 'yes'],
    ['vocal', 'no'],
    [null, ''],
  ]);
  spellings('Vocals', 'vocals', [
    ['female', 'Female', 'female vocals', 'F'],
    ['male', 'Male lead'],
    ['vocal', 'Male & female', 'duet', 'Vocal'],
    ['instrumental', 'Instrumental', 'none', 'no vocals'],
    [DOUBT, 'Vocal, instrumental', 'Sam'],
  ]);
  spellings('Version', 'vocals', [
    ['instrumental', 'Instrumental'],
    [null, 'Main'],
  ]);

  test('from two columns agree, or are a problem', () => {
    const cells = [
      ['female', 'no'],
      ['yes', 'yes'],
      ['', 'yes'],
    ];
    expect(readColumn(['Vocals', 'Instrumental'], 'vocals', cells)).toEqual(['female', DOUBT, 'instrumental']);
  });
});

describe('codes, links and shares', () => {
  spellings('ISRC', 'isrc', [
    ['ZZAAA2600001', 'zz-aaa-26-00001', 'ISRC: ZZ AAA 26 00001'],
    [DOUBT, 'ZZAAA26001'],
  ]);
  spellings('Link', 'url', [
    [
      'https://example.com/a?rlkey=1',
      'https://example.com/a?rlkey=1',
      'example.com/a?rlkey=1',
      '<https://example.com/a?rlkey=1>',
    ],
    ['https://open.spotify.com/track/0a1', 'spotify:track:0a1'],
    [null, 'C:\\Music\\a.wav', '/Users/sam/a.wav', 'file:///a.wav', 'Disk:Users:sam:a.mp3', 'a.mp3'],
    [DOUBT, 'javascript:alert(1)', 'ask me'],
  ]);
  spellings('Master %', 'masterShare', [
    [50, '50', '50%', '50,0 %', '0.5'],
    [0.5, '0.5%'],
    [DOUBT, '150'],
  ]);
  spellings('Versions available', 'available', [[['instrumental', 'cutdowns'], 'Inst, 30s, 60s, no stems']]);
});

describe('tags', () => {
  spellings('Genres', 'genres', [
    [
      ['Folk', 'Soul'],
      'Folk, Soul',
      'Folk;Soul;',
      'Folk | Soul',
      'Folk/Soul',
      'Folk\nSoul',
      'Folk\\\\Soul',
      '#Folk #Soul',
    ],
    [['Folk', 'Soul'], "['Folk', 'Soul']", 'Folk, folk, Soul'],
    [['Singer/Songwriter', 'Drum & Bass', '6/8'], 'Singer/Songwriter, Drum & Bass, 6/8'],
    [[], 'N/A', '-'],
  ]);

  test('keep their commas in a column that is separated by semicolons', () => {
    expect(readColumn('Tags', 'tags', ['a; b', 'c; d', 'e, f; g', 'Horn, brass']).slice(2)).toEqual([
      ['e, f', 'g'],
      ['Horn, brass'],
    ]);
    expect(readColumn('Tags', 'tags', ['a; b', 'c, d'])[1]).toEqual(['c', 'd']);
  });
});
