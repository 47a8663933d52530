import type { WallPhrases } from '../wording.ts';

export const walls: WallPhrases = {
  'What you seek is behind you. Walk backward, and do not stop for stone.':
    '求めるものは背後にある。後ろ向きに歩け。石に当たっても止まるな。',
  'The pilgrim read these words, turned her back on them, and never turned again.':
    '巡礼者はこの言葉を読み、背を向け、二度と向きを変えなかった。',
  'The Everlamp lit our town for a thousand years. Something has carried it down.':
    '常夜灯は千年、我らの町を照らした。何者かが、それを地の底へ運び去った。',
  'Four went before you. They stood in a doorway, and thought themselves safe.':
    '先に四人が降りた。彼らは戸口に立ち、これで安全だと思った。',
  'The thing in the dark cannot be killed. Keep oil for the way on.':
    '闇に潜むものは殺せない。先へ進む油を残しておけ。',
  'The Minotaur keeps the stairs. Set your ranks at its door, and never stand in line with it.':
    '階段はミノタウロスが守る。扉の前で隊列を整えよ。奴と一直線に並ぶな。',
  'The Broodmother keeps the stairs. Nothing heals in her nest, so drink at her door.':
    '階段は蜘蛛の女王が守る。その巣では傷が癒えない。薬は扉の前で飲め。',
  'The Lich holds the Everlamp, and hates all other light. Come with a full lantern.':
    '常夜灯はリッチの手にある。奴はほかの光をすべて憎む。油を満たして来い。',
  'The Wyrm lies by the Everlamp. Skills come back slowly in its smoke, so waste none.':
    '常夜灯のそばに古竜が伏す。その煙の中では技の戻りが遅い。無駄に使うな。',
  'The floor here has swallowed more monsters than heroes. It only takes a push.':
    'ここの床は、勇者より多くの魔物をのみ込んだ。ひと押しで足りる。',
  'Three treasures, and one for you. The keeper looks only where it walks.':
    '宝は三つ、取れるは一つ。番人は、歩く先しか見ていない。',
};
