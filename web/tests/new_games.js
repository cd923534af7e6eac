import assert from 'node:assert/strict';
import { scenario } from './support/app.js';

const HANDS = '4k3/8/8/3p4/4P3/8/8/4K3[Nq] w - - 0 1';
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

const inHand = (user, name) => user.page.locator('.tray').getByRole('button', { name: new RegExp(`^${name}`) });
const problem = (user) => user.page.locator('.turn-bar .problem').textContent();

async function dragFromHand(user, name, square) {
  await user.finds('.board.live[aria-busy=false]');
  await inHand(user, name).hover();
  await user.page.mouse.down();
  await user.hover(square);
  await user.finds('.in-the-air');
  await user.page.mouse.up();
}

async function dropsByMouse(user) {
  await user.startGame('crazyhouse', { fen: HANDS });
  assert.ok(await inHand(user, 'black Queen').isDisabled());
  await user.play('e4d5');
  await user.turn(() => dragFromHand(user, 'black Queen', 'h5'));
  await dragFromHand(user, 'white Pawn', 'a8');
  assert.match(await problem(user), /pawn cannot be dropped on rank 8/i);
  await dragFromHand(user, 'white Knight', 'd5');
  await user.sees('a drop needs an empty square');
  await inHand(user, 'white Pawn').focus();
  await user.page.keyboard.press('Enter');
  await user.turn(() => user.click('a7'));
  assert.match(await user.fen(), /^4k3\/P7\/8\/3P3q\/8\/8\/8\/4K3\[N\] b/);
}

async function dropsByTouch(user) {
  await user.startGame('crazyhouse', { fen: HANDS });
  for (const tray of await user.page.locator('.tray').all()) {
    const { y, height } = await tray.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, 'both hands are in view');
  }
  await inHand(user, 'white Knight').tap();
  await user.sees('Choose a square for the Knight');
  assert.equal(await user.count('.target'), 60);
  await inHand(user, 'white Knight').tap();
  await user.sees('Make a move');
  await inHand(user, 'white Knight').tap();
  await user.turn(() => user.tap('f6'));
  await user.sees('Check!');
  await inHand(user, 'black Queen').tap();
  await user.tap('a3');
  assert.match(await problem(user), /in check/);
}

async function dropsInMixes(user) {
  await user.open('/analysis/crazyhouse+step', { fen: '4k3/8/8/8/8/8/8/R3K3[Nq] w - - 0 1' });
  await user.flip('Engine');
  await user.play('a1a8');
  await user.turn(() => dragFromHand(user, 'black Queen', 'a4'));
  await user.finds('.collision[data-square=a4]');

  await user.startGame('attrition+drops', { fen: '5k5/1pp8/11/11/11/11/11/11/1PP8/5K5[N] w - - 0 1' });
  await inHand(user, 'white Knight').click();
  await user.click('e5');
  assert.match(await problem(user), /forfeit/);
  await user.click('b2');
  await user.sees('Keep b2 after all');
  await user.turn(() => dragFromHand(user, 'white Knight', 'e5'));
  assert.match(await user.fen(), /\/4N6\/11\/11\/2P8\/5K5\[\] b/);
}

async function explosions(user) {
  await user.startGame('atomic', { fen: '5k2/8/2nbp3/8/8/8/3p4/3RK2R w - - 0 1' });
  await user.click('e1', 'd2');
  assert.match(await problem(user), /explode/);
  await user.play('e1e2', 'f8e8', 'h1h6', 'e8f8');
  // The fire is too brief to be found by polling.
  await user.page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('.blast .fire[data-square=d6]')) document.body.dataset.burnt = 'yes';
    }).observe(document.body, { childList: true, subtree: true });
  });
  await user.play('h6e6');
  await user.finds('body[data-burnt]');
  await user.finds('.tint.scorched');
  const losses = (color) => user.page.getByRole('region', { name: `${color} player` }).locator('.lost');
  assert.deepEqual(await losses('black').allTextContents(), ['Lost', 'Destroyed']);
  assert.deepEqual(await losses('white').allTextContents(), ['Destroyed']);
}

async function shuffledCastling(user) {
  await user.startGame('chess960', { fen: '1r4kr/pppp1pp1/8/8/8/8/PPPP4/5KR1 w Gh - 0 1' });
  await user.play('f1g1');
  await user.turn(() => user.drag('g8', 'h8'));
  assert.match(await user.fen(), /^1r3rk1\/.*\/5RK1 w - /);
  assert.equal(await user.count('.lost'), 0);

  await user.startGame('chess', { fen: '4k3/pppp4/8/8/8/8/PPPP4/5KR1 w G - 0 1' });
  await user.turn(() => user.type('O-O'));
  assert.equal(await user.count('.lost'), 0);
  await user.startGame('chess', { fen: 'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1' });
  await user.play('e1h1', 'e8c8');
  assert.match(await user.fen(), /^2kr4\/.*\/5RK1 w/);
}

async function otherGoals(user) {
  await user.startGame('kingofthehill', { fen: '4k3/8/8/8/8/4K3/8/8 w - - 0 1' });
  await user.finds('.tint.marked');
  await user.sees('Reach one of these squares to win');
  await user.play('e3e4');
  await user.sees('White wins');

  await user.open('/analysis/3check', { fen: '4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 12' });
  await user.flip('Engine');
  await user.play('a1a8');
  assert.equal(await user.page.locator('.counters').textContent(), 'Checks to give:13');
  await user.page.locator('.side-cell').getByText('12').first().waitFor();

  await user.startGame('antichess', { fen: '8/8/8/3p4/4P3/8/7P/8 w - - 0 1' });
  await user.click('h2', 'h3');
  assert.match(await problem(user), /capture/);
  await user.startGame('racingkings', { fen: '8/8/8/8/8/k7/8/6RK w - - 0 1' });
  await user.click('g1', 'g3');
  assert.match(await problem(user), /check/);
  await user.startGame('horde', { fen: '4k3/8/8/3q4/8/8/8/P7 w - - 0 1' });
  await user.play('a1a2', 'd5a2');
  await user.sees('Black wins');
}

/** The server's words for two rules are swapped for ones that are nowhere in the page. */
async function unheardOf(user) {
  await user.page.route(/\/api\/v1\/(position|variants\/[^/]+)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace(/(?<!\+)forfeit/g, 'toll')
      .replaceAll('Forfeit', 'Toll')
      .replace(/"(burn|burnt|ability)"/g, '"x-$1"')
      .replaceAll('Burnt', 'Salted')
      .replaceAll('Burn', 'Salt');
    await route.fulfill({ response, body });
  });
  await user.open('/analysis/superchess+forfeit', { fen: '7k/6pp/8/8/3+N4/8/P7/K7 w - - 0 1' });
  await user.flip('Engine');
  await user.sees('Toll a piece');
  await user.click('a2');
  await user.press('Salt d4');
  await user.turn(() => user.confirm('Salt'));
  await user.finds('.hatching[data-square=b2]');
  await user.sees('Salted: ');
}

async function mixing(user) {
  await user.open('/play/chess');
  await user.flip('Checks');
  await user.pick('5 checks');
  await user.page.waitForURL(/checks(:|%3A)5/);
  await user.open('/play/exptime');
  await user.page.getByRole('switch', { name: /^Shuffle.*both decide the start/, disabled: true }).waitFor();
  await user.open('/workshop');
  await user.page.getByText('How to write a game').click();
  await user.sees('checks[:N]');
}

export function newGames() {
  scenario('variants: drops by dragging and by keyboard, and why one is illegal', dropsByMouse);
  scenario('variants: drops by touch on a phone', dropsByTouch, PHONE);
  scenario('variants: drops with steps and with forfeits', dropsInMixes);
  scenario('variants: explosions, and losses by their cause', explosions, { reducedMotion: 'no-preference' });
  scenario('variants: castling by king onto rook loses no rook', shuffledCastling);
  scenario('variants: goal squares, counters and reasons', otherGoals);
  scenario('variants: rules that the page never heard of', unheardOf);
  scenario('variants: the mixer and the cheat sheet list what the server has', mixing);
}
