import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { scenario, server } from './support/app.js';
import { RandomRecord } from './support/random_record.js';

async function openFile(user, buffer) {
  await user.press('PGN');
  await user.page.getByLabel('Open a file').setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer });
}

async function importText(user, text) {
  await openFile(user, Buffer.from(text));
  await user.page.locator('dialog').waitFor({ state: 'detached' });
  await user.finds('[data-fen]');
}

async function openQuietAnalysis(user) {
  await user.open('/analysis/chess');
  await user.flip('Engine');
}

async function savedText(user) {
  await user.press('PGN');
  const [saved] = await Promise.all([user.page.waitForEvent('download'), user.press('Save as a file')]);
  await user.press('Close');
  return readFile(await saved.path(), 'utf8');
}

const savedTurns = async (user) => (await savedText(user)).split('\n\n')[1].replaceAll('\n', ' ');

async function comment(user, text) {
  await user.press('Comment');
  await user.page.getByLabel('Comment', { exact: true }).fill(text);
  await user.press('Save');
  await user.page.locator('dialog').waitFor({ state: 'detached' });
}

const CLUB = `[White "Réti"]\n[Black "Grünfeld"]\n[White-Team "Wien"]\n\n1. Nf3 d5 1-0\n
[White "Faulty"]\n\n1. e4 e4 *\n
[White "Null"]\n\n1. e4 -- 2. d4 *\n
[White "Last"]\n[Variant "attrition"]\n\n1. a3,e3e5 *\n`;

async function severalGames(user) {
  await openQuietAnalysis(user);
  await openFile(user, Buffer.from(CLUB, 'latin1'));
  await user.page.getByRole('region', { name: 'Players and result' }).getByText('Grünfeld').waitFor();
  await user.sees('Game 2. Faulty – Black: line 9, move 1... e4');
  await comment(user, 'Première');
  await user.press('Next game');
  await user.finds('[data-fen^="rnbqkbnr/pppppppp/8/8/3PP3"]');
  await user.play('e7e5');
  await user.press('Previous game');
  await user.sees('Première');
  await user.play('c2c4');
  for (const fen of ['3PP3', '/2P5/']) {
    await user.page.goBack();
    await user.finds(`[data-fen*="${fen}"]`);
  }
  await user.page.getByLabel('Game of the file').selectOption('4');
  await user.sees('Forfeit a piece, then move');
  await user.page.reload();
  await user.sees('club.pgn · 3 games');

  const text = await savedText(user);
  assert.equal(text.match(/^\[Event /gm).length, 3);
  for (const part of [
    '[White "Réti"]',
    '[White-Team "Wien"]',
    'd5 {Première} 2. c4 1-0',
    '1. e4 -- 2. d4 e5 *',
    'Pa3,e5',
  ])
    assert.ok(text.includes(part), `${part} is not in ${text}`);

  await openFile(user, Buffer.from('1. e5 *'));
  await user.page.locator('dialog').getByText('line 1, move 1. e5').waitFor();
}

async function largeFile(user) {
  const game = (number) => `[White "Player ${number}"]\n\n1. e4 {${'So it goes. '.repeat(100)}} *\n\n`;
  const text = Array.from({ length: 1000 }, (_, number) => game(number)).join('');
  await openQuietAnalysis(user);
  await openFile(user, Buffer.from(`\ufeff${text}`, 'utf16le'));
  await user.sees('club.pgn · 1000 games');
  await openFile(user, Buffer.alloc(17 << 20, ' '));
  await user.sees('16 MB');
}

async function notes(user) {
  await openQuietAnalysis(user);
  const repeating = '2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 {[%clk 0:00:41]} 4... Ng8';
  const turns = `1. Nf3 $1 $14 {[%clk 0:04:57] [%eval 0.31] [%cal Rg8f6] [%csl Gd4] Calm} 1... Nf6 ${repeating} 0-1`;
  await importText(user, `[WhiteElo "2100"]\n[Termination "Time forfeit"]\n\n${turns}`);
  await user.sees('Black wins');
  const players = user.page.getByRole('region', { name: 'Players and result' });
  assert.match(await players.innerText(), /White\s+2100\s+0:41\s+Black\s+0–1 Time forfeit/);
  await user.press(/^Nf3! \+= \+0\.3$/);
  await user.finds('.arrow.drawn.red');
  await user.finds('.ring.drawn.green[data-square=d4]');
  await players.getByText('4:57').waitFor();
  assert.equal(await user.page.locator('.comment').innerText(), 'Calm');
  await comment(user, 'Quiet');
  assert.equal(await savedTurns(user), turns.replace('Calm', 'Quiet'));
}

async function undoing(user) {
  const turns = '1. e4 e5 2. Nf3 $1 {Main} ({Or} 2. Nf3 d6 3. d4) 2... Nc6 *';
  await openQuietAnalysis(user);
  await importText(user, turns);
  assert.equal(await savedTurns(user), turns);
  await user.press('d6');
  await user.press('Make main line');
  await user.sees(/^Or$/);
  assert.equal(await savedTurns(user), '1. e4 e5 {Or} 2. Nf3 (2. Nf3 $1 {Main} 2... Nc6) 2... d6 3. d4 *');
  await user.press('e5');
  await user.press('Delete from here');
  assert.equal(await savedTurns(user), '1. e4 *');
  await user.press('Undo');
  await user.page.keyboard.press('z');
  assert.equal(await savedTurns(user), turns);

  await importText(user, '1. c4 *');
  await user.page.getByLabel('Game', { exact: true }).selectOption('attrition');
  await user.sees('Forfeit a piece, then move');
  await user.page.reload();
  await user.press('Undo');
  await user.sees(/^c4$/);
  await user.press('Undo');
  await user.sees(/^Main$/);
  assert.equal(await savedTurns(user), turns);
}

async function reviewBesideNotes(user) {
  await openQuietAnalysis(user);
  await importText(user, '1. f3 -- 2. a3 e5 3. g4 $3 {Bold} 3... Qh4# 0-1');
  await user.press('Review the game');
  await user.finds('.graph g:nth-of-type(5)');
  await user.page.reload();
  await user.finds('.graph g:nth-of-type(4) circle.blunder');
  assert.equal(await user.count('.graph g'), 5);
  assert.match(await savedTurns(user), / 3\. g4 \$3 \{Bold\} \(3\. /);
}

async function carriedVariant(user) {
  const definition = encodeURIComponent('format = 1\ninherits = "chess"\nname = "Fast"\n[pieces.N]\nmoves = "NW"\n');
  await openQuietAnalysis(user);
  await importText(user, `[Variant "fast"]\n[VariantDefinition "${definition}"]\n\n1. Nf3 e5 *`);
  await user.play('f3f4');
  await server.kill();
  await server.start();
  assert.equal(await savedTurns(user), '1. Nf3 e5 2. Nf4 *');
  await user.page.reload();
  await user.play('e5f4');
  assert.match(await savedText(user), /\[Variant "fast"\][^]* 2\. Nf4 exf4 \*/);
}

async function goTo(user, place) {
  await user.page.keyboard.press('Home');
  for (const rank of place) for (const key of ['ArrowRight', ...']'.repeat(rank)]) await user.page.keyboard.press(key);
}

async function randomEdits(user) {
  const read = async (pgn) => {
    const [{ tags, comment, turns }] = (await server.ask('/pgn/import', { pgn })).games;
    return { comment, turns, tags: [tags.White, tags['White-Team'], tags.Result] };
  };
  await openQuietAnalysis(user);
  for (const [seed, variant] of ['attrition', 'step', 'chess'].entries()) {
    const model = await RandomRecord.of(variant, seed + 1);
    await importText(user, model.pgn());
    for (const edit of ['promote', 'comment', 'remove', 'undone', 'promote', 'comment']) {
      const place = model.somePlace();
      await goTo(user, place);
      if (edit === 'comment') await comment(user, model.comment(place));
      else if (edit === 'promote' && place.some(Boolean)) await user.press('Make main line');
      else if (edit !== 'promote') await user.press('Delete from here');
      if (edit === 'undone') await user.press('Undo');
      else if (edit !== 'comment') model[edit](place);
    }
    await user.page.reload();
    assert.deepEqual(await read(await savedText(user)), await read(model.pgn()), model.pgn());
  }
}

export function importing() {
  scenario('import: a Latin-1 file of four games, one of them faulty, changed and saved', severalGames);
  scenario('import: a large file in UTF-16, and one that is too large', largeFile);
  scenario('import: players, result, signs, clocks, evaluations and arrows', notes);
  scenario('import: twin lines, and undoing changes and openings', undoing);
  scenario('import: a review passes a null move, leaves the marks alone and survives a reload', reviewBesideNotes);
  scenario('import: a game that carries its variant, over a restart', carriedVariant);
  scenario('import: random records, edited and exported', randomEdits);
}
