// What can be drawn. The doors and features come from the model's own tables, so a new kind appears by itself.
import { DOOR_FIELDS, type Door, FEATURE_FIELDS, type Feature, type Field } from '../../../maze/features.ts';
import type { WallKind } from '../../../maze/floor.ts';

const PLAIN_BRUSHES = ['ground', 'wall', 'rock', 'eraser', 'darkness', 'start', 'goal'] as const;
export type PlainBrush = (typeof PLAIN_BRUSHES)[number];

/** In a brush's feature, `to.floor` counts floors down from where it is put. */
export type Brush =
  | { readonly kind: PlainBrush }
  | { readonly kind: 'door'; readonly door: Door }
  | { readonly kind: 'feature'; readonly feature: Feature };

export type FieldTable = Readonly<Record<string, Readonly<Record<string, Field>>>>;

/** How many floors down these lead at first. Any other transport waits to be aimed. */
const DROPS: Readonly<Record<string, readonly number[]>> = { stairs: [1, -1], chute: [1] };

function valuesOf(kind: string, name: string, field: Field): readonly unknown[] {
  if (field === 'text') return [''];
  if (field === 'place') return (DROPS[kind] ?? [0]).map((floor) => ({ floor, x: 0, y: 0 }));
  // The stroke sets the heading.
  return name === 'heading' ? field.slice(0, 1) : field;
}

function samplesOf<Thing>(table: FieldTable): Thing[] {
  return Object.entries(table).flatMap(([kind, fields]) =>
    Object.entries(fields).reduce(
      (samples, [name, field]) =>
        samples.flatMap((sample) =>
          valuesOf(kind, name, field).map((value) => ({ ...sample, [name]: value })),
        ),
      [{ kind }],
    ),
  ) as Thing[];
}

export const BRUSHES: readonly Brush[] = [
  ...PLAIN_BRUSHES.map((kind) => ({ kind })),
  ...samplesOf<Door>(DOOR_FIELDS).map((door) => ({ kind: 'door' as const, door })),
  ...samplesOf<Feature>(FEATURE_FIELDS).map((feature) => ({ kind: 'feature' as const, feature })),
];

/** Whether it goes in one place at a time, whatever the tool, because it has a heading, a target or words. */
export function isSingle(brush: Brush): boolean {
  if (brush.kind !== 'feature') return brush.kind === 'start' || brush.kind === 'door';
  return ['heading', 'to', 'text'].some((field) => field in brush.feature);
}

export function plainBrush(kind: PlainBrush): Brush {
  return BRUSHES[PLAIN_BRUSHES.indexOf(kind)];
}

export function thingOf(brush: Brush): Door | Feature | undefined {
  if (brush.kind === 'door') return brush.door;
  return brush.kind === 'feature' ? brush.feature : undefined;
}

/** The brush that draws a door or a feature like this one on this floor. */
export function brushFor(thing: Door | Feature, floor: number): Brush {
  const essence = (of: Door | Feature | undefined, on: number): string =>
    JSON.stringify(of && { ...of, heading: 0, text: 0, to: of.kind === 'stairs' && of.to.floor < on }, [
      'kind',
      ...Object.keys(thing),
    ]);
  return BRUSHES.find((brush) => essence(thingOf(brush), 0) === essence(thing, floor)) ?? BRUSHES[0];
}

/** What the other mouse button draws. */
export function oppositeOf({ kind }: Brush, walls: WallKind): Brush {
  if (kind === 'ground') return plainBrush('rock');
  return plainBrush(kind === 'rock' || (kind === 'wall' && walls === 'block') ? 'ground' : 'eraser');
}
