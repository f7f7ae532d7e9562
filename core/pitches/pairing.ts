/** A brief and the artist team that is looking at it. */
export interface Pairing {
  briefId: string;
  teamId: string;
}
