export const searchBox = (page) => page.getByPlaceholder('Enter city, state or zip code...');
export const cards = (page) => page.getByRole('list', { name: 'Stores', exact: true }).getByRole('listitem');
export const storeCard = (page, name) => cards(page).filter({ has: page.getByRole('heading', { name }) });
export const mapPanel = (page) => page.getByRole('region', { name: 'Map' });
export const pins = (page) => mapPanel(page).locator('.leaflet-marker-icon[title]');

export async function searchFor(page, place) {
  await searchBox(page).fill(place);
  await searchBox(page).press('Enter');
}
