/** The value of one of the site's records in localStorage. */
export function storedValue(page, name) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').value, `forecourt:${name}`);
}

export function storeValue(page, name, value) {
  const record = [`forecourt:${name}`, JSON.stringify({ version: 1, value })];
  return page.evaluate(([key, text]) => localStorage.setItem(key, text), record);
}
