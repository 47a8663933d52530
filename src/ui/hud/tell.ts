// Puts events into words, for the log and the screen reader.
import type { GameEvent, MonsterEvent } from '../../game/events.ts';
import { phrase, text } from '../texts/texts.ts';

/** The words for these name a monster and say where it is. */
const LOCATING: ReadonlySet<GameEvent['type']> = new Set(['wounded', 'woundUp']);

/** A turn's events, less the first sight or sound of a monster that its blow has announced already. */
export function newsIn(events: readonly GameEvent[]): GameEvent[] {
  const located = events.flatMap((event) => ('monster' in event && LOCATING.has(event.type) ? event.id : []));
  return events.filter(
    (event) => !((event.type === 'sighted' || event.type === 'heard') && located.includes(event.id)),
  );
}

/** Undefined for an event that needs no words. */
export function tell(event: GameEvent): string | undefined {
  const { story, things } = text;
  if ('monster' in event) return tellOfMonster(event);
  switch (event.type) {
    case 'bumped':
      if (event.against === 'wall') return story.bumped;
      return event.against.kind === 'locked' ? story.needsKey(things.keys[event.against.key]) : story.barred;
    case 'unlocked':
    case 'tookKey':
      return story[event.type](things.keys[event.key]);
    case 'carried':
      if (event.by === 'teleporter') return story.teleported;
      return (event.by === 'stairs' ? story.climbed : story.dropped)(event.to.floor + 1);
    case 'read':
      return story.read(phrase(event.text));
    case 'tookItem':
      return story.tookItem[event.item](event.amount);
    case 'refreshed':
      return story[event.by](event.amount);
    case 'hurt':
      return event.by === 'pit' ? story.hurtByPit(event.damage) : story.hurtByDark;
    case 'drankPotion':
      return story.drankPotion(event.healed);
    case 'bellRang':
    case 'sawWeb':
      return story[event.type](things.bearings[event.bearing]);
    case 'cannotUse':
      return event.reason === 'none' ? story.hasNone(things.items[event.item]) : story.unhurt;
    case 'moved':
    case 'turned':
    case 'reachedGoal':
    case 'reachedFloor':
      return undefined;
    default:
      return story[event.type];
  }
}

function tellOfMonster(event: MonsterEvent): string | undefined {
  const { story, things } = text;
  const monster = things.monsters[event.monster];
  const bearing = things.bearings[event.bearing];
  switch (event.type) {
    case 'monsterMoved':
      return undefined;
    case 'sighted':
      return story.sighted(monster, bearing);
    case 'heard':
      return story.heard(story.noises[event.monster], bearing);
    case 'monsterOpened':
      return story.monsterOpened(bearing);
    case 'woundUp':
      return story.woundUp[event.blow](monster, bearing);
    case 'struck':
      return (event.critical ? story.struckOffGuard : story.struck)(monster, event.damage);
    case 'wounded':
      return story.wounded(monster, bearing, event.damage);
    case 'drained':
      return story.drained(bearing, event.oil);
    default:
      return story[event.type](monster);
  }
}
