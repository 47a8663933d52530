import { rgb, type ThemeWalls } from '../palette.ts';

/** The party's monsters come in most colours, so its walls are duller than the crawl's, and keep clear of them. */
export const PARTY_WALLS: ThemeWalls = {
  cellars: [0x7696de, 0x5f82cc, 0x4a70b8, 0x41509a].map(rgb),
  catacombs: [0x8fa05a, 0x78884c, 0x62703e, 0x505c34].map(rgb),
  cisterns: [0x2f9c9c, 0x28868c, 0x22727c, 0x1e626e].map(rgb),
  forge: [0x78808c, 0x6c686c, 0x6c5440, 0x74440f].map(rgb),
  sanctum: [0x7a62e8, 0x6852d0, 0x5844b4, 0x4c3c9c].map(rgb),
};
