import type { Generated } from 'kysely';
import type { ArtistPreferences } from '#core/contract/preferences';
import type { TrackFields } from '#core/contract/track';

type WithDefaults<Columns> = { [Name in keyof Columns]: Generated<Columns[Name]> };

declare module '#core/platform/db' {
  interface Tables {
    tracks: WithDefaults<Omit<TrackFields, 'title'>> & {
      id: Generated<string>;
      teamId: string;
      parentId: string | null;
      title: string;
      titleKey: Generated<string>;
      searchText: Generated<string>;
      archivedAt: Date | null;
      createdAt: Generated<Date>;
      updatedAt: Generated<Date>;
    };
    artistPreferences: WithDefaults<ArtistPreferences> & { teamId: string };
  }
}
