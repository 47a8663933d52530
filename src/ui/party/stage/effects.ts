// What is drawn for each event while it lasts. A skill's look comes from its entry, never from its name.
import { BEARINGS } from '../../../game/events.ts';
import type { Cell, Place } from '../../../maze/pose.ts';
import { type Effect, SKILLS } from '../../../rules/party/content/skills.ts';
import type { PartyEvent } from '../../../rules/party/round/events.ts';
import { type Figure, shifted } from '../../../sight/figures/parts.ts';
import type { Ink } from '../../../sight/ink.ts';
import * as drawn from '../../../sight/party/effects.ts';
import { MARKS } from '../../../sight/party/marks.ts';
import type { Actor } from '../../../sight/scene.ts';
import { clamp } from '../../../sight/space.ts';
import type { Stance } from '../../../sight/viewpoint.ts';
import { CROSSED_BLADES, PROP_ICONS, SHIELD, SKULL } from './icons.ts';
import { middleOf, reaching, standingIn } from './placing.ts';

type EventOf<Type> = Extract<PartyEvent, { type: Type }>;

/** Each hero's stroke leans its own way, so that four blows read as four. */
const LEANS = [-50, 50, -100, 15];
/** In hundredths of a cell: how far to one side of the eye a missile starts or lands. */
const SHOULDER = 30;

export function effectsOf(event: PartyEvent, share: number, player: Stance): Actor[] {
  const onParty = (figure: Figure): Actor[] => [{ ...player, figure }];
  switch (event.type) {
    case 'usedSkill':
      return fading(share, skillOf(event, share, player));
    case 'struck':
      return strokeOf(event, share, player);
    case 'unleashed':
      return fading(share, blowOf(event, share, player));
    case 'wounded':
      if (event.damage === 0) return onParty(drawn.wardFigure(share));
      return onParty(
        drawn.clawFigure(share, Math.round(Math.sin((BEARINGS.indexOf(event.bearing) * Math.PI) / 2))),
      );
    case 'shielded':
      if (event.boon === 'ward') return onParty(drawn.wardFigure(share));
      return fading(
        share,
        onParty(drawn.emblemFigure(share, event.boon === 'guard' ? SHIELD : CROSSED_BLADES, 'supply')),
      );
    case 'afflicted':
      return fading(share, [
        standingIn(event.at, drawn.signFigure(share, MARKS[event.with].path, MARKS[event.with].ink)),
      ]);
    case 'raised':
      return fading(share, onParty(drawn.dawnFigure(share)));
    case 'healed':
      return fading(share, onParty(drawn.healingFigure(share, true)));
    case 'mended':
      return fading(share, [standingIn(event.at, drawn.healingFigure(share, false))]);
    case 'resisted':
      return fading(share, [standingIn(event.at, drawn.signFigure(share, SHIELD, 'door'))]);
    case 'burst':
      return fading(share, eachOf(event.cells, drawn.eruptionFigure(share, 'star')));
    case 'appeared':
      return fading(share, [standingIn(event.at, drawn.eruptionFigure(share, 'magic'))]);
    case 'enraged':
      return fading(
        share,
        [drawn.waveFigure(share, 3, 'danger'), drawn.sparkFigure(share, 'danger', 90)].map((figure) =>
          standingIn(event.at, figure),
        ),
      );
    default:
      return [];
  }
}

function skillOf({ skill, hero, cells }: EventOf<'usedSkill'>, share: number, player: Stance): Actor[] {
  const { area, reach, effects } = SKILLS[skill];
  const affliction = effects.find((effect) => effect.do === 'afflict');
  const mark = affliction && MARKS[affliction.with];
  const has = (name: Effect['do']): boolean => effects.some((effect) => effect.do === name);
  const ink = mark?.ink ?? (has('push') ? 'supply' : 'treasure');
  const last = cells.at(-1);
  // What is laid beside or behind the party is out of view, so its sign is held up instead.
  const laid = has('ice') ? PROP_ICONS.ice : has('snare') && PROP_ICONS.snare;
  if (laid) return [{ ...player, figure: drawn.emblemFigure(share, laid.path, laid.ink) }];
  if (area === 'party' || !last) return [];
  if (area === 'around') {
    if (affliction?.with === 'blind') return eachOf(cells, drawn.cloudFigure(share, ink));
    const figure = has('push')
      ? drawn.windFigure(share, ink)
      : has('damage') && drawn.sweepFigure(share, ink);
    return [{ ...player, figure: figure || drawn.waveFigure(share, reach, ink) }];
  }
  const target = middleOf(area === 'burst' ? cells[0] : last);
  if (has('pull')) return [reaching(player, target, (length) => drawn.chainFigure(share, length, 'door'))];
  if (area === 'lane') {
    // The signs come up one after another, from the party outward.
    const signs = cells.flatMap((cell, index) => {
      const along = clamp((share - (0.4 * (index + 1)) / reach) / 0.6);
      return mark && along > 0 ? [standingIn(cell, drawn.signFigure(along, mark.path, ink, [-32, 32]))] : [];
    });
    return [reaching(player, target, (length) => drawn.beamFigure(share, length, ink)), ...signs];
  }
  if (reach === 1 || has('dash')) return [standingIn(last, drawn.sparkFigure(share, ink, 48))];
  return [missileOf(hero, player, target, clamp(share * 2), ink)];
}

function strokeOf(
  { at, by, hero, critical, blocked, distance }: EventOf<'struck'>,
  share: number,
  player: Stance,
): Actor[] {
  const here = (figure: Figure): Actor => standingIn(at, figure);
  if (by === 'burning') return fading(share, [here(drawn.signFigure(share, MARKS.burning.path, 'route'))]);
  if (by !== 'attack' || hero === null)
    return [here(drawn.sparkFigure(share, by === 'monster' ? 'danger' : 'sun', by === 'skill' ? 30 : 42))];
  const leans = critical ? [-45, 45] : [LEANS[hero]];
  return [
    ...(distance > 1 ? [missileOf(hero, player, middleOf(at), clamp(share * 2), 'door')] : []),
    ...leans.map((lean) => here(drawn.slashFigure(share, lean, critical ? 'star' : 'sun'))),
    ...(blocked > 0 ? [here(drawn.sparkFigure(share, 'supply', 20))] : []),
  ];
}

function blowOf({ blow, at, cells }: EventOf<'unleashed'>, share: number, player: Stance): Actor[] {
  const from = middleOf(at);
  const last = cells.at(-1);
  const flight = clamp(share / 0.6);
  // It is drawn from the party's end, since the monster's own cell may be out of sight.
  const thrown = (to: Cell, arc: number): Actor =>
    seenFrom(
      player,
      reaching(from, to, (length) =>
        drawn.boltFigure(flight, length, 'danger', { to: arc ? 0 : SHOULDER / 2, arc }),
      ),
    );
  if (blow === 'summon') return [standingIn(at, drawn.signFigure(share, SKULL, 'magic'))];
  if (!last || blow === 'bite' || blow === 'charge' || blow === 'mend') return [];
  if (blow === 'dart' || blow === 'shot') return [thrown(middleOf(last), 0)];
  if (blow === 'beam')
    return [
      seenFrom(
        player,
        reaching(from, middleOf(last), (length) => drawn.beamFigure(share, length, 'danger')),
      ),
    ];
  // In the party's own cell a flame would be a few huge lines.
  if (blow === 'cone')
    return eachOf(
      cells.filter(({ x, y }) => x !== Math.floor(player.x) || y !== Math.floor(player.y)),
      drawn.signFigure(share, MARKS.burning.path, 'route'),
    );
  if (blow !== 'lob' && blow !== 'splash') return eachOf(cells, drawn.eruptionFigure(share, 'danger'));
  return flight < 1
    ? [thrown(middleOf(cells[0]), 42)]
    : eachOf(cells, drawn.eruptionFigure((share - 0.6) / 0.4, 'danger'));
}

function missileOf(hero: number, player: Stance, target: Cell, share: number, ink: Ink): Actor {
  return reaching(player, target, (length) =>
    drawn.boltFigure(share, length - 0.3, ink, { from: hero % 2 ? SHOULDER : -SHOULDER }),
  );
}

/** The same lines, stood in the party's cell, which is always drawn. Walls still hide what they should. */
function seenFrom(player: Stance, { x, y, angle, figure }: Actor): Actor {
  const [east, north] = [x - player.x, player.y - y];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const parts = shifted([east * cos - north * sin, east * sin + north * cos, 0], [...figure.parts]);
  return { x: player.x, y: player.y, angle, figure: { ...figure, parts } };
}

function eachOf(cells: readonly Place[], figure: Figure): Actor[] {
  return cells.map((cell) => standingIn(cell, figure));
}

function fading(share: number, actors: Actor[]): Actor[] {
  return actors.map((actor) => ({ ...actor, weight: clamp((1 - share) * 3) }));
}
