import { describe, expect, test } from 'vitest';
import { act, at, only } from '../../support/crawl.ts';
import { fire, foe, incoming, lost, monsterOf, party, sum } from '../../support/party.ts';

const hurtHeroes = (game) => incoming(game).flatMap((damage, place) => (damage > 0 ? [place] : []));

describe('facing', () => {
  test('a blow from ahead meets the front rank, from a side that file, and from behind the back rank', () => {
    const game = party('>O', { heroes: ['mage', 'mage', 'mage', 'mage'] });
    game.act('forward');
    const met = [0, 1, 2, 3].map(() => [hurtHeroes(game), game.act('turnRight')][0]);
    expect(met).toEqual([
      [0, 1],
      [0, 2],
      [2, 3],
      [1, 3],
    ]);
    expect(game.view.turns).toBe(1);
  });

  test('the two on a side take light blows in turn, and a knight takes one less', () => {
    const game = party('>s');
    act(game, 'wait wait wait');
    expect(lost(game)).toEqual([4, 3, 0, 0]);
  });

  test('a blow passes the fallen, and the back rank then fights in front', () => {
    const game = party('>s', { heroes: ['mage', 'mage', 'fighter', 'fighter'] });
    expect(game.view.heroes.map(({ reach }) => reach)).toEqual([2, 2, 0, 0]);
    for (const hero of game.play.state().heroes.slice(0, 2)) hero.health = 0;
    game.act('wait');
    expect([hurtHeroes(game), game.view.heroes.map(({ reach }) => reach)]).toEqual([[2], [0, 0, 1, 1]]);
  });

  test('sidling into a monster turns to face it, and takes no turn', () => {
    const game = party('^s');
    expect(game.act('strafeRight').map(({ type }) => type)).toContain('turned');
    expect([game.pose.heading, game.view.turns, monsterOf(game, 'skeleton').health]).toEqual(['E', 0, 18]);
  });

  test('swapping ranks takes a turn, and the blow meets those who have come forward', () => {
    const game = party('>s');
    game.act('wait');
    game.act({ type: 'swapRanks' });
    expect([game.view.heroes[0].class, lost(game)]).toEqual(['mage', [4, 0, 0, 0]]);
  });
});

describe('the basic attack', () => {
  test('walking into a monster has everyone in reach strike, and a priest strikes the undead harder', () => {
    const blows = only(party('>s').act('forward'), 'struck');
    expect(blows.map(({ hero, damage }) => [hero, damage])).toEqual([
      [0, 4],
      [1, 3],
      [2, 2],
      [3, 5],
    ]);
  });

  test('down the lane, only those who reach strike, and with nobody in reach it is refused', () => {
    const heroes = ['fighter', 'knight', 'ranger', 'mage'];
    const strikers = (drawing) =>
      party(drawing, { heroes })
        .act({ type: 'attack' })
        .flatMap((event) => (event.type === 'struck' ? event.hero : (event.reason ?? [])));
    expect(['>.s', '>...s', '>....s'].map(strikers)).toEqual([[2, 3], [2], ['noTarget']]);
  });

  test('a shield stops all but a mage from ahead, and nothing from behind', () => {
    const damages = (heading) =>
      only(party('>b', { legend: { b: foe('shieldbearer', heading) } }).act('forward'), 'struck').map(
        ({ damage }) => damage,
      );
    expect([damages('W'), damages('E')]).toEqual([
      [1, 1, 2, 1],
      [4, 3, 2, 2],
    ]);
  });
});

describe('dodging', () => {
  test('a bite follows a party that backs away', () => {
    const game = party('..>s');
    const events = act(game, 'wait back');
    expect([only(events, 'monsterMoved')[0].how, sum(lost(game))]).toEqual(['lunge', 4]);
  });

  test('a marked blow can be dodged, but is wound up again at once, except on easy', () => {
    const after = (difficulty) => {
      const game = party('>.m\n...', { m: 'serpent', difficulty });
      act(game, 'wait strafeRight');
      return [sum(lost(game)), monsterOf(game, 'serpent').threat];
    };
    expect([after('normal'), after('easy')]).toEqual([
      [0, [at(0, 1)]],
      [0, []],
    ]);
  });

  test("a marked blow hurts the monster that stands in it, and then needs a turn's rest", () => {
    const game = party('>sm', { m: 'gazer' });
    const events = act(game, 'wait wait');
    expect(only(events, 'struck')).toMatchObject([{ monster: 'skeleton', by: 'monster', damage: 8 }]);
    expect(monsterOf(game, 'gazer').intent).toBeNull();
  });
});

describe('skills', () => {
  test.each([
    ['a wall', '>m', 'collision', 4],
    ['a pit', '>mP.', 'pit', 14],
  ])('what is shoved into %s is hurt and loses its blow', (_, drawing, by, damage) => {
    const game = party(drawing, { m: 'troll' });
    game.act('wait');
    expect(only(fire(game, 'shove'), 'struck')).toContainEqual(expect.objectContaining({ by, damage }));
    expect(sum(lost(game))).toBe(0);
  });

  test('the others attack before a shove takes the monster out of reach', () => {
    const game = party('>m..', { m: 'troll' });
    const blows = only(fire(game, 'shove'), 'struck');
    expect(blows.map(({ hero, at: place }) => [hero, place.x])).toEqual([
      [0, 1],
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
    expect(monsterOf(game, 'troll').at).toEqual(at(2));
  });

  test('a shove into another monster hurts both, and brittle bones twice as much', () => {
    const hits = only(fire(party('>msG', { m: 'troll' }), 'shove'), 'struck').filter(
      ({ by }) => by === 'collision',
    );
    expect(hits.map(({ monster, damage }) => [monster, damage])).toEqual([
      ['troll', 4],
      ['skeleton', 8],
    ]);
  });

  test("a tumble puts the thief at a monster's back, and the monster under its friend's blow", () => {
    const game = party('s..\n>m.', { m: 'troll', heroes: ['thief', 'knight', 'mage', 'priest'] });
    game.act('wait');
    const blows = only(fire(game, 'tumble'), 'struck');
    expect(blows[0]).toMatchObject({ hero: 0, damage: 9, critical: true });
    expect(blows.at(-1)).toMatchObject({ monster: 'troll', by: 'monster' });
    expect([game.pose, sum(lost(game))]).toEqual([{ ...at(1, 1), heading: 'W' }, 0]);
  });

  test('a hook brings the archer out from behind its shield', () => {
    const game = party('>mn', { m: 'shieldbearer', n: 'sentry', skills: ['hook'] });
    fire(game, 'hook');
    expect([monsterOf(game, 'sentry').at, monsterOf(game, 'shieldbearer').at]).toEqual([at(1), at(2)]);
  });

  test('ice keeps a hound from the flank, and the party walks through it', () => {
    const game = party('m..>.', { m: 'hound', skills: ['ice'] });
    fire(game, 'ice');
    act(game, 'wait wait');
    expect([sum(lost(game)), game.view.props.map(({ at: place }) => place)]).toEqual([0, [at(2)]]);
    game.act('back');
    expect([game.pose.x, game.view.props]).toEqual([2, []]);
  });

  test('a guard takes the blow meant for another, and a ward takes it for nobody', () => {
    const after = (skill) => {
      const game = party('m^', { m: 'mimic', heroes: ['mage', 'mage', 'mage', 'mage'] });
      game.play.state().heroes[1].skills.push(skill);
      game.act('wait');
      fire(game, skill, 1);
      return lost(game);
    };
    expect([after('guard'), after('ward')]).toEqual([
      [0, 1, 0, 0],
      [0, 0, 0, 0],
    ]);
  });

  test('a skill burns oil and then rests, and one that would do nothing says why and costs nothing', () => {
    const game = party('>.O');
    expect(fire(game, 'shove')).toEqual([{ type: 'refused', reason: 'noTarget' }]);
    expect([game.view.oil, game.view.turns]).toEqual([300, 0]);
    fire(game, 'fire', 2);
    expect([game.view.oil, fire(game, 'fire', 2)]).toEqual([290, [{ type: 'refused', reason: 'resting' }]]);
  });

  test('a massive monster is stunned for one turn, and then not again for a while', () => {
    const game = party('>m', { m: 'golem', heroes: ['knight', 'knight', 'mage', 'mage'] });
    expect(only(fire(game, 'bash', 0), 'afflicted')).toMatchObject([{ with: 'stunned', turns: 1 }]);
    expect(only(fire(game, 'bash', 1), 'resisted')).toHaveLength(1);
  });
});

describe('monsters', () => {
  test('a lair wakes together, and one behind a door sleeps on', () => {
    const game = party('+-+-+-+-+-+-+-+\n|> . . s . sDs|\n+-+-+-+-+-+-+-+');
    game.act('wait');
    expect(game.view.monsters.map(({ stance }) => stance)).toEqual(['hunting', 'hunting', 'idle']);
  });

  test('a hound takes the other door to reach the flank', () => {
    const game = party('+-+-+-+\n|. . .|\n+D+-+ +\n|> s m|\n+-+-+-+', { m: 'hound' });
    act(game, 'wait wait wait');
    expect(monsterOf(game, 'hound')).toMatchObject({ at: at(0, 0), bearing: 'left' });
  });

  test('a mimic is unknown until the party is next to it, and even then it winds up first', () => {
    const game = party('>.m', { m: 'mimic' });
    expect(game.view.monsters).toEqual([]);
    game.act('forward');
    expect([sum(lost(game)), sum(incoming(game))]).toEqual([0, 5]);
  });

  test('a slime splits, and what a necromancer calls up goes with it', () => {
    const slimes = party('>m.', { m: 'slime' });
    expect(only(act(slimes, 'forward forward'), 'appeared').map(({ monster }) => monster)).toEqual([
      'slimelet',
      'slimelet',
    ]);
    const bones = party('>m.', { m: 'necromancer' });
    const events = act(bones, 'wait forward forward');
    expect([only(events, 'appeared').length, only(events, 'vanished').length, bones.view.monsters]).toEqual([
      1,
      1,
      [],
    ]);
  });

  test('a puffball bursts a turn after it dies, on cells that are shown', () => {
    const game = party('.>m', { m: 'puffball' });
    game.act('forward');
    expect([incoming(game), game.view.props[0].threat]).toEqual([
      [4, 4, 4, 4],
      [at(2), at(1)],
    ]);
    game.act('back');
    expect(sum(lost(game))).toBe(0);
  });

  test('a wisp steals oil, and gives it back when it dies', () => {
    const game = party('>m', { m: 'wisp' });
    act(game, 'wait wait');
    expect(game.view.oil).toBe(273);
    game.act('forward');
    expect(game.view.oil).toBe(297);
  });

  test('with no oil a hunter comes that cannot be hurt and bars no way, and oil sends it off', () => {
    const game = party('>......o');
    game.play.state().oil = 1;
    expect(only(game.act('wait'), 'appeared')).toMatchObject([{ monster: 'gloom' }]);
    const events = Array.from({ length: 7 }, () => game.act('forward')).flat();
    expect([game.pose.x, only(events, 'struck'), only(events, 'vanished').length]).toEqual([7, [], 1]);
  });

  test('a boss bars the way on while it lives, unless it is walled off', () => {
    const game = party('G<..m', { m: 'lich' });
    expect(only(game.act('forward'), 'barred')).toEqual([{ type: 'barred', boss: 'lich' }]);
    expect([game.status, game.view.light, game.view.laws]).toEqual(['playing', 2, ['snuff']]);
    const apart = party('G<.#m', { m: 'lich' });
    apart.act('forward');
    expect(apart.status).toBe('won');
  });

  test('what a boss called up goes with it, and it leaves two rewards', () => {
    const game = party('>m.\n...', { m: 'minotaur', heroes: ['fighter', 'fighter', 'ranger', 'ranger'] });
    for (const hero of game.play.state().heroes) hero.attack = 12;
    const events = act(game, 'forward forward');
    expect([only(events, 'vanished').at(0)?.monster, game.view.monsters]).toEqual(['hound', []]);
    events.push(...game.act(game.actions()[0]), ...game.act(game.actions()[0]));
    expect([only(events, 'offered').length, game.view.offer]).toEqual([2, null]);
  });

  test('at half health a boss changes its attacks and calls its helpers', () => {
    const game = party('>m.\n...', { m: 'minotaur', heroes: ['fighter', 'fighter', 'ranger', 'ranger'] });
    const events = act(game, 'forward forward forward forward');
    expect(only(events, 'enraged')).toHaveLength(1);
    expect(only(events, 'appeared').map(({ monster }) => monster)).toEqual(['hound', 'hound']);
  });
});

describe('gear', () => {
  test('a spear reaches from the back rank', () => {
    const game = party('>s', { gear: ['spear'] });
    game.act({ type: 'swapRanks' });
    expect(game.view.heroes.map(({ reach }) => reach)).toEqual([2, 1, 2, 0]);
  });

  test('spurs strike on a step aside, and a cloak lets the party get away with it', () => {
    const game = party('>s\n..', { gear: ['spurs', 'cloak'] });
    act(game, 'wait strafeRight');
    expect([monsterOf(game, 'skeleton').health, sum(lost(game))]).toEqual([12, 0]);
  });

  test('pieces combine: a brand sets the fire that a stiletto profits from', () => {
    const game = party('>O', { gear: ['brand', 'stiletto'] });
    const firsts = [0, 1].map(() => only(game.act('forward'), 'struck')[0].damage);
    expect(firsts).toEqual([4, 10]);
  });

  test('a feather turns aside one felling blow on a floor', () => {
    const game = party('>O', { gear: ['feather'] });
    game.play.state().heroes[0].health = 1;
    expect(only(act(game, 'forward wait'), 'spared')).toEqual([{ type: 'spared', hero: 0 }]);
    expect(only(act(game, 'wait wait'), 'fell')).toEqual([{ type: 'fell', hero: 0 }]);
  });
});

test('the axe ends a monster that any hero leaves near death', () => {
  const outcomes = [[], ['axe']].map((gear) => {
    const game = party('>m', { m: 'sentry', gear });
    // The four deal 11 between them, and the axe's wearer strikes first.
    game.play.state().monsters[0][0].health = 14;
    game.act('forward');
    return game.view.monsters.map(({ health }) => health);
  });
  expect(outcomes).toEqual([[3], []]);
});

test('a charmed monster hits a friend twice as hard as one hero, whatever its blow', () => {
  const game = party('>.m\n..n', { m: 'gazer', n: 'troll', skills: ['charm'] });
  const blows = only(fire(game, 'charm'), 'struck').filter(({ by }) => by === 'monster');
  expect(blows.map(({ monster, damage }) => [monster, damage])).toEqual([['troll', 8]]);
});

test('a fatal blow takes what the hero has, and says how much it had to spare', () => {
  const game = party('>s', { heroes: ['fighter', 'fighter', 'mage', 'mage'] });
  for (const hero of game.play.state().heroes) hero.health = 1;
  game.act('wait');
  expect(game.view.heroes.flatMap(({ blows }) => blows)).toMatchObject([{ damage: 1, excess: 3 }]);
});

test('the blows that would follow a skill are those that do', () => {
  const game = party('>O', { skills: ['guard'] });
  while (sum(incoming(game)) === 0) game.act('forward');
  const before = lost(game);
  const foretold = game.play.blowsAfter({ type: 'skill', hero: 0, skill: 'guard' });
  fire(game, 'guard');
  expect(foretold.map((blows) => sum(blows.map(({ damage }) => damage)))).toEqual([4, 0, 0, 0]);
  expect(lost(game).map((now, place) => now - before[place])).toEqual([4, 0, 0, 0]);
});

test.each([
  ['>m', 'skeleton', [8]],
  ['>..m', 'archer', []],
])('in %s a counter deals the %s %j, as its preview says', (drawing, m, damages) => {
  const game = party(drawing, { m, skills: ['counter'] });
  game.play.state().monsters[0][0].health = 99;
  while (sum(incoming(game)) === 0) game.act('wait');
  const countersIn = (events) => events.flatMap(({ by, damage }) => (by === 'counter' ? damage : []));
  const foretold = game.play.preview({ type: 'skill', hero: 0, skill: 'counter' });
  expect([foretold, fire(game, 'counter')].map(countersIn)).toEqual([damages, damages]);
});

test('the flail sweeps the flanks though the monster ahead falls before its wearer swings', () => {
  const game = party('>m\nm.', { m: 'bat' });
  const { heroes, monsters } = game.play.state();
  heroes[3].gear.push('flail');
  for (const bat of monsters[0]) bat.health = 1;
  expect(only(game.act('forward'), 'slew')).toHaveLength(2);
});
