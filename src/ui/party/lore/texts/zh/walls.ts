import type { WallPhrases } from '../wording.ts';

export const walls: WallPhrases = {
  'What you seek is behind you. Walk backward, and do not stop for stone.':
    '你所寻之物就在身后。倒着走，遇到石墙也别停。',
  'The pilgrim read these words, turned her back on them, and never turned again.':
    '朝圣者读完这些字，转身背对它们，从此再未转向。',
  'The Everlamp lit our town for a thousand years. Something has carried it down.':
    '长明灯照亮我们的小镇已有千年。有什么东西把它带下去了。',
  'Four went before you. They stood in a doorway, and thought themselves safe.':
    '在你们之前下去过四个人。他们守在门口，自以为安全。',
  'The thing in the dark cannot be killed. Keep oil for the way on.':
    '黑暗里的东西是杀不死的。留些灯油赶路。',
  'The Minotaur keeps the stairs. Set your ranks at its door, and never stand in line with it.':
    '牛头怪把守着楼梯。在门前排好队形，别与它站成一线。',
  'The Broodmother keeps the stairs. Nothing heals in her nest, so drink at her door.':
    '蛛后把守着楼梯。在她的巢里伤口不会愈合，进门前先喝药。',
  'The Lich holds the Everlamp, and hates all other light. Come with a full lantern.':
    '长明灯在巫妖手中，它憎恨其他一切光亮。把提灯加满再来。',
  'The Wyrm lies by the Everlamp. Skills come back slowly in its smoke, so waste none.':
    '古龙伏在长明灯旁。它的烟雾里技能恢复得慢，一次也别浪费。',
  'The floor here has swallowed more monsters than heroes. It only takes a push.':
    '这里的地面吞下的怪物比英雄还多。只消一推。',
  'Three treasures, and one for you. The keeper looks only where it walks.':
    '宝物三件，你取其一。守卫只看自己走的方向。',
};
