import type { KitchenPrinter } from '../../../../domain/generated/office-api.ts';
import { unixSeconds } from '../../../../domain/time/calendar.ts';
import type { Services } from '../../../infra/services.ts';
import { listStores } from '../../../modules/catalog/stores.ts';
import { listPrinters, printerUrl, type Printer } from '../../../modules/printing/printers.ts';
import {
  addPrinter,
  changeStation,
  printTest,
  readCategories,
  removePrinter,
  type PrinterRef,
} from '../../../workflows/manage-printers.ts';
import type { OfficeHandlers } from '../handlers.ts';
import { actorOf } from './guard.ts';

type PrinterHandlers = Pick<
  OfficeHandlers,
  'listPrinters' | 'listStationCategories' | 'addPrinter' | 'changePrinterStation' | 'removePrinter' | 'printTestTicket'
>;

const present = ({ storeId, seenAt, ...printer }: Printer): KitchenPrinter => ({
  ...printer,
  store_id: storeId,
  seen_at: seenAt && unixSeconds(seenAt),
});

const namedIn = ({ params }: { params: { storeId: string; id: string } }): PrinterRef => ({
  storeId: params.storeId,
  printerId: params.id,
});

export function printerHandlers(services: Services): PrinterHandlers {
  return {
    listPrinters: async () => ({
      printers: (await listPrinters(services.db)).map(present),
      stores: (await listStores(services)).map(({ id, name }) => ({ id, name })),
    }),
    listStationCategories: async ({ params }) => ({ categories: await readCategories(services, params.storeId) }),
    async addPrinter(request) {
      const { name, categories = [] } = request.body;
      const { printer, secret } = await addPrinter(services, actorOf(request), request.params.storeId, {
        name,
        categories,
      });
      return { printer: present(printer), url: printerUrl(services.settings, secret), secret };
    },
    async changePrinterStation(request) {
      const { name, categories = [] } = request.body;
      await changeStation(services, actorOf(request), namedIn(request), { name, categories });
      return {};
    },
    async removePrinter(request) {
      await removePrinter(services, actorOf(request), namedIn(request));
      return {};
    },
    async printTestTicket(request) {
      await printTest(services, actorOf(request), namedIn(request));
      return {};
    },
  };
}
