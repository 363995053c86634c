// Takes the manual's pictures of the demo chain, into docs/pictures and docs/screenshot.png.
import { pictureBoard } from './pictures/board.js';
import { pictureOffice } from './pictures/office.js';
import { picturePhone } from './pictures/phone.js';
import { openStage } from './pictures/stage.js';
import { ensureBuild } from './set-up.js';

await ensureBuild();
const stage = await openStage();
try {
  // The office comes last, since it changes prices and offers.
  await pictureBoard(stage, await picturePhone(stage));
  await pictureOffice(stage);
} finally {
  await stage.close();
}
