import type { KeyKind } from '../maze/features.ts';

/** What a line stands for. A palette turns it into a colour. */
export type Ink =
  'wall' | 'door' | 'goal' | 'route' | 'treasure' | 'supply' | 'magic' | 'monster' | 'danger' | KeyKind;
