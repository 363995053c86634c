import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import sharp from 'sharp';

/** Once nothing is loading, and no button is dimmed for having just moved. `clip` is a part of the window. */
export async function capture(page, clip) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(700);
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true], [aria-label^=Loading]'));
  for (const frame of page.frames()) await frame.waitForLoadState();
  return page.screenshot({ clip, animations: 'disabled' });
}

export async function write(file, image) {
  await mkdir(dirname(file), { recursive: true });
  const { size } = await image.png({ palette: true, dither: 0.3, effort: 10 }).toFile(file);
  console.log(`${file}, ${Math.round(size / 1000)} kB`);
}

export async function takePicture(page, name, clip) {
  await write(`docs/pictures/${name}.png`, sharp(await capture(page, clip)));
}

/** The open dialog, with a little of what is behind it. */
export async function takeDialog(page, name) {
  const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
  await takePicture(page, name, { x: x - 16, y: y - 16, width: width + 32, height: height + 32 });
}
