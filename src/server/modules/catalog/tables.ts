export interface CatalogTables {
  /** Counters that rise with each import, by which every process knows that its caches are current. */
  catalog_revisions: { name: 'menu' | 'stores'; revision: number };
  stores: {
    id: string;
    /** Rises with any change to what this store offers: its record, menu, pause, marks, stock or full slots. */
    revision: number;
    paused_until: number | null;
    // Copies from the record, from which the locator builds its index.
    lat: number;
    long: number;
    city: string;
    state: string;
    zip: string;
    filters: string;
    listed: number;
    orderable: number;
    defaulted: number;
    record: string;
  };
  /** The chain's menu has the empty `store_id`; other rows are overlays. */
  menus: { store_id: string; items: string };
  sold_out_marks: { store_id: string; kind: 'item' | 'option'; name: string };
}
