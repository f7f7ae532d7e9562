/** A pitch that is no catalogue track is known by its link. */
export const pitchName = ({ title, url }: { title: string | null; url: string }) => title ?? url;
