import { findUnits, type Unit } from '../vocabulary/units.ts';
import { type Heading, toLines } from './labelled-lines.ts';
import { findScenes, isEveryday, mayBeStory, namesMusic, outlivesScene, type Span } from './scenes.ts';
import { pattern, toSentences } from './sentences.ts';
import { findStances, rejectsTheLastSentence, type Stance, withoutIdioms } from './stances.ts';

/** A thing that the brief names, and what it says of it. */
export interface Mention {
  unit: Unit;
  need: Stance['need'];
  /** Whether "or" or a slash ties it to the mention before. */
  isAlternative: boolean;
  /** Whether only a comma lies between it and the mention before. */
  isListed: boolean;
}

const BUSINESS = pattern`\b(?:deadline|due|fee|budget|all_in|per_side|territory|worldwide|perpetuity|exclusiv\w+|licen[cs]\w+|rights|publishing|submi\w+|regards|cheers|thanks|dear|hi|hello|hey|wav|mp3|stems)\b`;

/** Other ways to say what the rest of the reader knows in one form. */
const PARAPHRASES: [RegExp, string][] = [
  [/\bnot so much\b/gi, 'not'],
  [/\bbeatless\b/gi, 'drum-free'],
  [/\b(drum|vocal|voice|guitar|lyric)less\b/gi, '$1-free'],
  [/(?<=\b(?:no|with|without|or) (?:any )?)(?:lyrics|words|vox)\b/gi, 'vocals'],
  [/\b(?:wo)?m[ae]n or (?:a )?(?:wo)?m[ae]n(?= sing| voc| voice)/gi, 'male or female'],
  [/\b(?:sung|fronted|rapped) by (?:a )?(?:wom[ae]n|girl|female)\b/gi, 'female vocals'],
  [/\b(?:sung|fronted|rapped) by (?:a )?(?:m[ae]n|guy|male)\b/gi, 'male vocals'],
  [/\b(?:girl|lady|wom[ae]n)(?= (?:sing|voc|voice|rapp))|(?<=\bvocals?: ?)f\b(?! ?\/| or)/gi, 'female'],
  [/\b(?:guy|boy|m[ae]n)(?= (?:sing|voc|voice|rapp))|(?<=\bvocals?: ?)m\b(?! ?\/| or)/gi, 'male'],
  [/,? (?:such as|eg|for example),? |(?<=\()(?:such as|eg),? /gi, ' like '],
  [/\? (?:no|nope)(?:,? (?:thanks|thank you|way))?(?=[.!]|$)/gim, ' is a no'],
  [/\b(vocals?|instrumentals?)(?: are| is)?(?: also)? (?:welcome|possible|considered)\b/gi, '$1 optional'],
];

export function readMentions(text: string): Mention[] {
  const plain = PARAPHRASES.reduce((written, [form, plainer]) => written.replace(form, plainer), text);
  const sentences: Mention[][] = [];
  const stories = new Set<Mention[]>();
  for (const line of toLines(plain)) {
    if (line.heading === 'business') continue;
    for (const [index, sentence] of toSentences(line.text).entries()) {
      if (rejectsTheLastSentence(sentence)) {
        for (const mention of sentences.at(-1) ?? []) mention.need = 'avoid';
        continue;
      }
      const mentions = mentionsIn(withoutIdioms(sentence), index === 0 ? line.heading : undefined);
      sentences.push(mentions);
      if (!line.heading && mayBeStory(sentence)) stories.add(mentions);
    }
  }
  // Once another sentence has named the music, "their late mother's house" is a building.
  const isNamed = sentences.some((mentions) => !stories.has(mentions) && mentions.some(({ unit }) => namesMusic(unit)));
  return sentences.flatMap((mentions) =>
    isNamed && stories.has(mentions) ? mentions.filter(({ unit }) => !namesMusic(unit)) : mentions,
  );
}

const holds = (span: Span, unit: Unit) => span.start <= unit.start && unit.start < span.end;

function mentionsIn(sentence: string, heading: Heading | undefined): Mention[] {
  const scenes = findScenes(sentence, heading === 'scene');
  const stances = findStances(sentence);
  const isBusiness = BUSINESS.test(sentence);
  const usual = heading === 'must' || heading === 'avoid' ? heading : 'prefer';

  const mentions: Mention[] = [];
  for (const unit of findUnits(sentence)) {
    // A cue inside a spelling, as in "non-vocal", is part of that spelling.
    const need = stances.findLast((stance) => holds(stance, unit))?.need ?? usual;
    const inScene = scenes.some((scene) => holds(scene, unit));
    if (inScene && (need !== 'prefer' || !outlivesScene(unit))) continue;
    if (isEveryday(sentence, unit) || (isBusiness && !unit.concept)) continue;

    const before = mentions.at(-1);
    const between = before?.need === need ? sentence.slice(before.unit.end, unit.start) : '.';
    mentions.push({
      unit: { ...unit, joined: unit.joined && /^[ '-]*$/.test(between) },
      need,
      isAlternative: /^(?:,? (?:and\/)?or (?:an? |maybe |even )?| ?\/ ?)$/i.test(between),
      isListed: between === ', ',
    });
  }
  return mentions;
}
