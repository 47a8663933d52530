import type { Game } from '../../src/game/game.ts';
import type { Action } from '../../src/maze/action.ts';
import { samePlace } from '../../src/maze/pose.ts';
import { Bot } from './bot.ts';

/** Grabs what is near, takes the first way down, trades blows with whatever it meets, and heeds no warning. */
export class Reckless extends Bot {
  constructor(game: Game) {
    super(game, false);
  }

  protected react(): Action | undefined {
    const { hero, sensed } = this.game.crawl;
    if (hero.health <= 6 && hero.carried.potion > 0) return 'drinkPotion';
    const charge = this.scout.wayTo((place) => sensed.some(({ at }) => samePlace(at, place)), 1);
    return charge && this.stepToward(charge.way[0]);
  }

  protected chooseErrand() {
    const { scout } = this;
    return (
      scout.wayTo((place) => scout.featureAt(place)?.kind === 'item', 8) ??
      scout.wayTo((place) => scout.isWayOn(place) || scout.featureAt(place)?.kind === 'key') ??
      scout.wayTo((place) => !scout.knows(place))
    );
  }
}
