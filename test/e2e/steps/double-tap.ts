/** Two taps on one spot, 300 ms apart by the page's animations, however slow the machine is. */
export async function doubleTap(page, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (const animation of document.getAnimations()) animation.currentTime = 300;
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}
