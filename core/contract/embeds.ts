/** The only origins that the review screen may frame. The content security policy is built from this list. */
export const EMBED_ORIGINS = [
  'https://w.soundcloud.com',
  'https://www.youtube-nocookie.com',
  'https://open.spotify.com',
  'https://embed.music.apple.com',
  'https://player.vimeo.com',
  'https://drive.google.com',
] as const;
