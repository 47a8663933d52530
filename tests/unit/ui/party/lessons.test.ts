import { expect, test } from 'vitest';
import { LESSONS } from '../../../../src/ui/party/hud/lessons.ts';
import { foe, party } from '../../../support/party.ts';

function urgesIn({ view }) {
  expect(view.monsters.map(({ seen }) => seen)).toEqual([true]);
  return LESSONS.filter((lesson) => lesson.adviceFor(view)).map(({ name }) => name);
}

test('a newcomer is urged to attack a skeleton, but not an elite that has not noticed them', () => {
  const [skeleton, golem] = ['skeleton', 'golem'].map((kind) =>
    party('>m.', { legend: { m: foe(kind, 'E') } }),
  );
  expect([urgesIn(skeleton), urgesIn(golem)]).toEqual([['attack', 'skill'], []]);
});

test('a newcomer is not urged to attack the gloom', () => {
  const game = party('>.');
  game.play.state().oil = 1;
  game.act('wait');
  expect(urgesIn(game)).toEqual(['oil']);
});
