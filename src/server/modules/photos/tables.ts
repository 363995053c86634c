export interface PhotoTables {
  /** In the database, so that every process and every backup has them. Receipts refer to them, so none is deleted. */
  photo_files: { name: string; bytes: Buffer };
  /** `replaced` is the picture that the menu's file gave the item, or empty. */
  item_photos: { item_id: string; path: string; replaced: string };
}
