// Generated from openapi/office.yaml by `npm run generate`.

export interface paths {
    "/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is signed in; `person` is absent when nobody is. */
        get: operations["getOfficeSession"];
        put?: never;
        post: operations["openOfficeSession"];
        delete: operations["closeOfficeSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes a code of the authenticator app's, or a recovery code, where the session's `step` is `code`. */
        post: operations["takeSecondStep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/enrolment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offers a secret for an authenticator app, to somebody signed in, with their password, or whose `step` is `enrol`. */
        post: operations["beginEnrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/enrolment/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes the app's first code. It replaces any other app and recovery codes, and signs the caller in anew. */
        post: operations["finishEnrolment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/password-reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mails a link, if the email has a login with a role. The answer is the same either way. */
        post: operations["requestStaffReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a one-time link is for. It changes nothing. */
        post: operations["readLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/link/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sets the password that a link is for, and signs in unless the login has only the board. The first owner gives an `email`. */
        post: operations["useLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the caller's login is protected. */
        get: operations["getOwnLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ends the login's other sessions too. */
        post: operations["changeOwnPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/me/authenticator/removal": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Refused in production. */
        post: operations["turnOffAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/records/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The records of a kind, without any draft and without changes that are bound to a time.
         * @description A manager gets their own stores alone. Coupons that were generated as a batch are left out.
         */
        get: operations["listRecords"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The edits that the caller has gathered and not yet published. */
        get: operations["getDraft"];
        put?: never;
        /** Adds edits to the caller's draft. A bad value is kept, and named in `faults`. A repeat changes nothing twice. */
        post: operations["editDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Fifty changes, newest first. */
        get: operations["listChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a change does in plain words, and for a draft what stands in its way. */
        get: operations["reviewChange"];
        put?: never;
        post?: never;
        /** Throws a draft away. */
        delete: operations["discardChange"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes/{id}/settlements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes edits out of a draft, or lets them stand over what somebody else has saved meanwhile. */
        post: operations["settleEdits"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes a draft live, or schedules it. Publishing it again changes nothing.
         * @description Refused with 409 `has_faults`, `has_conflicts`, or `review_changed` where `seen` is no longer what a review would answer.
         */
        post: operations["publishChange"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/changes/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Drafts the change that takes this one back. Later edits of the same fields are its conflicts.
         * @description Publishing that draft leaves this change `undone`, whether it was live or only scheduled.
         */
        post: operations["draftUndo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/photos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resizes and keeps a picture of up to 20 MB and 100 megapixels. Nothing shows it until an edit names its path. */
        post: operations["uploadPhoto"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fonts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keeps a WOFF2, WOFF, TrueType or OpenType font of up to 500 kB. Nothing uses it until an edit names its path. */
        post: operations["uploadFont"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/store-places": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The store that an import would make of this address, with its pin and time zone. Nothing is saved. */
        post: operations["placeStore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/trials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Prices a cart as if the caller's draft were live, and says why one offer, coupon or part of the programme does or does not apply.
         * @description Nothing is saved. Whatever the setting leaves out is chosen to fit the subject. Records with faults are left as they are published.
         */
        post: operations["tryDeal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/deal-uses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How often each offer and coupon has been used, without cancelled orders. */
        get: operations["getDealUses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/code-batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listCodeBatches"];
        put?: never;
        /** Makes single-use codes, which work at once. They unlock a published `offer`, or are `like` a published code. */
        post: operations["makeCodeBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/code-batches/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A batch's codes, and whether each is used. */
        get: operations["downloadCodeBatch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts to check a file, or to make a draft of it. It takes the place of the caller's earlier check.
         * @description The caller needs the permission that edits the subject. A file of more than 10 MB is refused with 413 `too_large`.
         */
        post: operations["startImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far one of the caller's imports has come. Any server process answers. */
        get: operations["getImport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every login, or for a manager the crew that works at their stores alone. */
        get: operations["listPeople"];
        put?: never;
        /** Adds a login without a password, and a link that sets one. */
        post: operations["invitePerson"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/people/{email}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replaces a login's role, stores and groups. Refused with 409 `last_owner` where no owner would be left. */
        post: operations["changeAccess"];
        /** Removes a login, and ends its sessions and open boards. */
        delete: operations["removePerson"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/people/{email}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replaces a login's invitation, or makes a link for a forgotten password. */
        post: operations["sendLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/people/{email}/authenticator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Forgets a login's authenticator app and recovery codes, and ends its office sessions. */
        delete: operations["resetAuthenticator"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/workplaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The stores and groups that the caller can give to a login or a key. */
        get: operations["listWorkplaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tills' keys, without their secrets. */
        get: operations["listKeys"];
        put?: never;
        /** Makes a key. Without `store_ids` it opens every store. */
        post: operations["addKey"];
        /** Withdraws a key at once. */
        delete: operations["removeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who did what, fifty entries at a time, newest first. */
        get: operations["readHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/report-choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The reports, and the stores and groups that the caller may read them for. */
        get: operations["getReportChoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/dashboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today's figures, and whatever needs a person now. */
        get: operations["getDashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A report's rows and totals, beside those of the period before. */
        get: operations["readReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/payment-check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compares the payments report with the gateways' own records. It asks them each time, and changes nothing. */
        get: operations["checkPayments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{name}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All of a report's rows, under its columns' keys. */
        get: operations["downloadReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reports/{name}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The orders behind a figure, fifty at a time, oldest day first. It holds no contact details. */
        get: operations["listReportOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/care/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Members, orders and payments that placed none, the newest first. It is a POST so that no log keeps the text. */
        post: operations["searchChain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order and its timeline, by its id or that of a payment attempt. Finance gets no contact details. */
        get: operations["readCareOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["refundForDiner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/receipts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mails the receipt again, to the order's own address. */
        post: operations["resendReceipt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/reward_returns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives back a reward that a finished order spent. No money moves. */
        post: operations["returnReward"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/diners/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A member or a guest, by the id of a found member or an order's `diner_id`. */
        get: operations["readDiner"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/diners/{id}/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["grantLoyalty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/diners/{id}/exports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All that is kept about them. The history records it. */
        post: operations["exportDiner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/diners/{id}/erasure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deletes their account, and takes their details off their orders, which stay in the books. */
        post: operations["eraseDiner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/printers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every store's printers, the oldest first, and the stores that could have one. */
        get: operations["listPrinters"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stores/{storeId}/station_categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The categories of the store's menu, which a station can print. */
        get: operations["listStationCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stores/{storeId}/printers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addPrinter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stores/{storeId}/printers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["changePrinterStation"];
        /** Its waiting tickets go to the store's first printer. */
        delete: operations["removePrinter"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/stores/{storeId}/printers/{id}/tests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["printTestTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/failed_messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The last 500 that have not arrived, the latest first. */
        get: operations["listFailedMessages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/failed_messages/resends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sends them again, all or none. One that has left the list is passed over, so a repeat sends nothing. */
        post: operations["resendMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/failed_messages/dismissals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes them off the list. One that is still being tried comes back if it fails again. */
        post: operations["dismissMessages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/replays/{reference}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What pages have reported under a diner's reference in the last 14 days, and the server's steps for its order. The chart viewer opens it. */
        get: operations["getReplay"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the chain has come on the way to its first order. */
        get: operations["getSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/setup/blockers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What stands between this server and production, as `forecourt check` finds it. It asks the outside services. */
        get: operations["listBlockers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string} */
        Role: "owner" | "marketer" | "finance" | "support" | "manager" | "crew";
        /** @enum {string} */
        Permission: "menu" | "offers" | "site" | "stores" | "hours" | "people" | "crew" | "keys" | "history" | "reports" | "care" | "board";
        Person: {
            email: string;
            role: components["schemas"]["Role"];
            /** @description The stores that the login is held to, those of its groups included. Without it, all. */
            store_ids?: string[];
        };
        OfficeSession: {
            person?: components["schemas"]["Person"];
            /**
             * @description The password was right, and this is still to do.
             * @enum {string}
             */
            step?: "code" | "enrol";
        };
        Enrolment: {
            /** @description In base 32, for typing in. */
            secret: string;
            /** @description An `otpauth:` address, for a QR code. */
            uri: string;
        };
        /** @enum {string} */
        LinkKind: "first_owner" | "invitation" | "reset";
        LinkFacts: {
            kind: components["schemas"]["LinkKind"];
            email?: string;
            role?: components["schemas"]["Role"];
        };
        OwnLogin: {
            has_authenticator: boolean;
            needs_authenticator: boolean;
            recovery_codes_left: number;
        };
        /** @enum {string} */
        RecordKind: "category" | "item" | "option_group" | "local_menu" | "store" | "group" | "offer" | "coupon" | "programme" | "chain" | "brands" | "home";
        /** @description A time on each store's own clock. */
        StoreTime: string;
        /** @enum {string} */
        ChangeState: "draft" | "scheduled" | "live" | "ended" | "undone";
        Field: {
            kind: components["schemas"]["RecordKind"];
            id: string;
            /** @description Empty for the whole record. A step into a list names the `id` of one of its entries. */
            path: string[];
        };
        Edit: components["schemas"]["Field"] & {
            /** @description Without it the field or the record is removed. */
            value?: unknown;
            /** @description What the editor saw there. Without it there was nothing. */
            before?: unknown;
        };
        Fault: components["schemas"]["Field"] & {
            /** @description The record's name. */
            subject: string;
            message: string;
        };
        Draft: {
            /** @description Its change. Absent until the first edit. */
            id?: string;
            edits: components["schemas"]["Edit"][];
            faults: components["schemas"]["Fault"][];
        };
        Change: {
            id: string;
            state: components["schemas"]["ChangeState"];
            author: string;
            /** @description Its name, or else what it does in a line. */
            summary: string;
            created_at: number;
            published_at?: number;
            starts?: components["schemas"]["StoreTime"];
            ends?: components["schemas"]["StoreTime"];
            undoes?: string;
            undone_by?: string;
        };
        ReviewLine: {
            /** @example Large Cheese Pizza, $14 → $15, at 12 stores */
            text: string;
            /** @description The edits that it tells of. Once published, the first, or of a timed change the first 100. */
            fields: components["schemas"]["Field"][];
        };
        /** @description What a change that has yet to start, or that will end, does to the records that were asked for. */
        TimedChange: {
            change: components["schemas"]["Change"];
            edits: components["schemas"]["Edit"][];
            /** @description Of the change's first 200. */
            lines: components["schemas"]["ReviewLine"][];
        };
        Conflict: {
            field: components["schemas"]["Field"];
            /** @example Small Coffee, price */
            subject: string;
            mine: string;
            theirs: string;
            /** @description Who saved theirs. */
            author?: string;
        };
        StrandedOrder: {
            short_id: string;
            store: string;
            due: string;
            reason: string;
        };
        Review: {
            change: components["schemas"]["Change"];
            /** @description Changes with the edits, the warnings and the stranded orders. */
            digest: string;
            /** @description The first 200. */
            lines: components["schemas"]["ReviewLine"][];
            more_lines: number;
            faults: components["schemas"]["Fault"][];
            conflicts: components["schemas"]["Conflict"][];
            warnings: string[];
            stranded: components["schemas"]["StrandedOrder"][];
        };
        /** @description The shape of each kind. A coupon's `id` is its code in capitals. The one `programme`, `chain`, `brands` and `home` each have their kind as their id. */
        Records: {
            category: components["schemas"]["Category"];
            item: components["schemas"]["Item"];
            option_group: components["schemas"]["SharedOptionGroup"];
            local_menu: components["schemas"]["LocalMenu"];
            store: components["schemas"]["StoreSettings"];
            group: components["schemas"]["StoreGroup"];
            offer: components["schemas"]["OfferRecord"];
            coupon: components["schemas"]["CouponRecord"];
            programme: components["schemas"]["ProgrammeRecord"];
            chain: components["schemas"]["ChainLook"];
            brands: components["schemas"]["BrandsRecord"];
            home: components["schemas"]["HomeRecord"];
        };
        BrandsRecord: {
            id: string;
            brands: {
                /** @description As it appears in a store's `types`. */
                id: string;
                name: string;
                tagline?: string;
                /** @description The amenity of the stores that have it. Without one every store has it. */
                filter?: string;
                /** @description Its name in `/find-a-store/{flag}`. */
                flag?: string;
                icon?: string;
                image?: string;
            }[];
            /** @description The locator's filters. */
            amenities: {
                /** @description As it appears in a store's `filters`. */
                id: string;
                name: string;
                /** @description A store with this amenity also matches that one. */
                parent?: string;
            }[];
            /** @description Those of the mega-menu. */
            links: {
                id: string;
                name: string;
                url: string;
                text?: string;
                filter?: string;
                image?: string;
            }[];
        };
        HomeRecord: {
            id: string;
            headline?: string;
            text?: string;
            image?: string;
            promotions: components["schemas"]["PromotionRecord"][];
            show_deals: boolean;
            show_menu: boolean;
            show_brands: boolean;
            show_rewards: boolean;
        };
        PromotionRecord: {
            id: string;
            name: string;
            text?: string;
            image?: string;
            button?: string;
            /** @description Without one it leads to the diner's menu, or to the locator. */
            url?: string;
            /** @description Its first day. */
            starts?: string;
            /** @description Its last day. */
            ends?: string;
        };
        Category: {
            id: string;
            name: string;
            /** @description Lowest first. It need not be whole. */
            position: number;
            /** @description The `type` of the chain's brand under which it is listed. */
            brand?: string;
        };
        Size: {
            /** @description Made from its first name, so that items share it and an option can be priced by it. */
            id: string;
            name: string;
            price: number;
            is_default?: boolean;
            calories?: number;
            sku?: string;
            plu?: string;
            upc?: string;
        };
        Option: {
            id: string;
            name: string;
            price: number;
            /** @description By the size's id; replaces `price`. */
            prices?: {
                [key: string]: number;
            };
            /** @description Offered with the size of this id only. */
            size?: string;
            image?: string;
            is_default?: boolean;
            is_sold_out?: boolean;
            calories?: number;
            allergens?: string[];
            sku?: string;
            plu?: string;
        };
        SharedOptionGroup: {
            id: string;
            name: string;
            min: number;
            /** @description 0 is no limit. */
            max: number;
            quantities: boolean;
            multiselect: boolean;
            options: components["schemas"]["Option"][];
        };
        /** @description The ids of the option groups that hold a pizza's toppings. */
        Halves: {
            whole: string;
            left: string;
            right: string;
            allow_doubling: boolean;
        };
        Item: {
            id: string;
            name: string;
            description: string;
            images: string[];
            /** @description Its id. */
            category: string;
            /** @description Within its category, lowest first. */
            position: number;
            sizes: components["schemas"]["Size"][];
            /** @description Their ids. */
            option_groups: string[];
            halves: components["schemas"]["Halves"][];
            /** @description On combos only. A choice's `size` is an id. */
            item_slots?: components["schemas"]["ItemSlot"][];
            is_sold_out: boolean;
            tobacco: boolean;
            alcohol: boolean;
            enable_quantity: boolean;
            new: boolean;
            featured?: boolean;
            hours?: components["schemas"]["DayHours"];
            starts?: components["schemas"]["LocalDate"];
            ends?: components["schemas"]["LocalDate"];
            calories?: number;
            allergens?: string[];
            dietary?: string[];
            tax_class?: string;
            deposit?: number;
            stock?: number;
            requires_filter?: string;
            /** @enum {string} */
            order_type?: "takeout" | "delivery" | "both";
            sku?: string;
            plu?: string;
            upc?: string;
        };
        /** @description What differs from the chain's item. An import may have set its other fields too, as the order API names them. */
        LocalItem: {
            /** @description Only on an item that the chain does not have. */
            sizes?: components["schemas"]["Size"][];
            /** @description Among such items. */
            position?: number;
            /** @description By the size's id. */
            prices?: {
                [key: string]: number;
            };
            available?: boolean;
            is_sold_out?: boolean;
        };
        /** @description How the menu of a store or a group differs from the chain's. An edit of one that does not exist makes it. */
        LocalMenu: {
            /**
             * @example store:104
             * @example group:maine
             */
            id: string;
            /** @description By the item's id. */
            items?: {
                [key: string]: components["schemas"]["LocalItem"];
            };
        };
        StoreSettings: components["schemas"]["StoreProfile"] & {
            /** @description Settings that an import had to assume. */
            defaulted?: ("hours" | "taxes")[];
            manager_email?: string;
            pause_when_unattended?: boolean;
            pip_max_amount?: number;
            pip_max_open_orders?: number;
        };
        /** @description A zip, or a city and a state, is enough. An id and a name that are left out are made from the address. */
        StoreAddress: {
            id?: string;
            name?: string;
            address?: string;
            city?: string;
            state?: string;
            zip?: string;
            phone?: string;
        };
        /** @description The stores listed, and those that are in one of its states and have all of its filters. */
        StoreGroup: {
            id: string;
            name: string;
            /** @description Where two groups set the same value, the lower wins. */
            position: number;
            stores?: string[];
            states?: string[];
            filters?: string[];
        };
        /** @description One of a new price, a percent off, or an amount off. */
        Benefit: {
            price?: number;
            percent?: number;
            amount?: number;
        };
        /** @description Items by their ids, and categories and sizes by their names, which follow a rename. Anything, where it names no items and no categories. */
        Selection: {
            items?: string[];
            categories?: string[];
            sizes?: string[];
        };
        OfferPart: components["schemas"]["Selection"] & components["schemas"]["Benefit"] & {
            qty: number;
            /** @description Each unit is a different item. */
            distinct?: boolean;
        };
        Cheapest: components["schemas"]["Benefit"] & {
            qty: number;
        };
        /** @description When and where something holds. With `stores` or `groups`, at those stores and at those of the groups. */
        Period: {
            starts?: components["schemas"]["LocalDate"];
            ends?: components["schemas"]["LocalDate"];
            hours?: components["schemas"]["WeekHours"];
            stores?: string[];
            groups?: string[];
        };
        OrderTerms: {
            /** @enum {string} */
            order_type?: "takeout" | "delivery" | "both";
            min_subtotal?: number;
            max_discount?: number;
        };
        Conditions: components["schemas"]["Period"] & components["schemas"]["OrderTerms"] & {
            members_only?: boolean;
            max_uses?: number;
            max_uses_per_customer?: number;
        };
        Named: {
            id: string;
            name: string;
            description?: string;
        };
        OfferRecord: components["schemas"]["Named"] & components["schemas"]["Benefit"] & components["schemas"]["Conditions"] & {
            /** @description Empty for an offer on the whole order. */
            parts: components["schemas"]["OfferPart"][];
            cheapest?: components["schemas"]["Cheapest"];
            free_delivery?: boolean;
            /** @description It applies only once this is entered. */
            code?: string;
            /** @description It applies only through a coupon that names it. */
            needs_coupon?: boolean;
            max_per_order?: number;
        };
        CouponRecord: components["schemas"]["Conditions"] & {
            id: string;
            code: string;
            name: string;
            percent?: number;
            amount?: number;
            /** @description The id of the offer that it unlocks. */
            offer?: string;
            stackable?: boolean;
            batch?: string;
        };
        Bonus: components["schemas"]["Named"] & components["schemas"]["Selection"] & components["schemas"]["Period"] & {
            multiplier?: number;
            /** @description For each unit. */
            points?: number;
        };
        Club: components["schemas"]["Named"] & components["schemas"]["Selection"] & {
            stamps: number;
            /** @description Its id. */
            reward: string;
        };
        Reward: components["schemas"]["Named"] & components["schemas"]["Benefit"] & components["schemas"]["Period"] & components["schemas"]["OrderTerms"] & {
            /** @description Its price. Without one it is only ever given. */
            points?: number;
            valid_days?: number;
            parts?: components["schemas"]["OfferPart"][];
            cheapest?: components["schemas"]["Cheapest"];
            cents_per_gallon?: number;
            max_gallons?: number;
        };
        ProgrammeRecord: {
            id: string;
            name: string;
            points_per_dollar: number;
            points_per_gallon?: number;
            expire_months?: number;
            bonuses?: components["schemas"]["Bonus"][];
            clubs?: components["schemas"]["Club"][];
            rewards?: components["schemas"]["Reward"][];
            welcome_reward?: string;
            birthday_reward?: string;
        };
        TrialSubject: {
            /** @enum {string} */
            kind: "offer" | "coupon" | "programme" | "reward" | "club" | "bonus";
            id: string;
        };
        /** @description An item with its default options. */
        TrialLine: {
            item: string;
            /** @description Its name. Without it, the default size. */
            size?: string;
            quantity: number;
        };
        TrialSetting: {
            store_id?: string;
            time?: components["schemas"]["StoreTime"];
            order_type?: components["schemas"]["OrderType"];
            is_member?: boolean;
            lines?: components["schemas"]["TrialLine"][];
        };
        Verdict: {
            applies: boolean;
            /** @example It takes $4.50 off */
            headline: string;
            reasons: string[];
        };
        TriedLine: {
            name: string;
            /** @description The names of those that it comes in. */
            sizes: string[];
            unit_price: number;
            deals: {
                name: string;
                units: number;
            }[];
            /** @description Why a diner could not order it. */
            problem?: string;
        };
        Trial: {
            setting: {
                store_id: string;
                time: components["schemas"]["StoreTime"];
                order_type: components["schemas"]["OrderType"];
                is_member: boolean;
                lines: components["schemas"]["TrialLine"][];
            };
            store_name: string;
            verdict: components["schemas"]["Verdict"];
            /** @description What else stands in the way of such an order, such as a closed store. */
            notes: string[];
            /** @description In the order of the setting's. */
            lines: components["schemas"]["TriedLine"][];
            /** @description The subtotal, each discount below zero, fees and taxes. They add up to the total. */
            bill: {
                name: string;
                amount: number;
            }[];
            total: number;
            /** @example 120 points and 2 Coffee Club stamps */
            earns?: string;
        };
        /** @description By id, for those that have been used. */
        DealUses: {
            offer: {
                [key: string]: number;
            };
            coupon: {
                [key: string]: number;
            };
        };
        CodeBatch: {
            name: string;
            /** @description What diners see its codes called. */
            title: string;
            count: number;
            used: number;
            ends?: components["schemas"]["LocalDate"];
        };
        CodeBatchRequest: {
            /** @description Its name. A repeat is refused. */
            batch?: string;
            count?: number;
            offer?: string;
            like?: string;
            prefix?: string;
            ends?: string;
        };
        /** @enum {string} */
        ImportSubject: "stores" | "groups" | "menu" | "offers" | "coupons" | "loyalty";
        ImportChoices: {
            subject: components["schemas"]["ImportSubject"];
            /** @description By heading, the field that a column holds. An empty name leaves the column out. */
            columns?: {
                [key: string]: string;
            };
            /** @description By field, a value for the rows that give none. */
            fill?: {
                [key: string]: string;
            };
            skip_bad_rows?: boolean;
            /** @description Of stores. Closes those that the file leaves out. */
            close_missing?: boolean;
            /** @description Of a menu. Changes only what the file has. */
            update?: boolean;
            /** @description Of a menu. It is this group's. */
            group?: string;
            /** @description Of a menu. It is these stores'. */
            stores?: string[];
        };
        ImportColumn: {
            heading: string;
            samples: string[];
            /**
             * @description `till` is a column of a point of sale's own layout.
             * @enum {string}
             */
            use: "field" | "amenity" | "till" | "unused" | "ignored";
            field?: string;
        };
        ImportFinding: {
            row?: string;
            column?: string;
            message: string;
        };
        ImportWarning: {
            topic: string;
            count: number;
            /** @description The first 100. */
            examples: components["schemas"]["ImportFinding"][];
        };
        ImportOutcome: {
            /** @description Why the file as a whole could not be taken. */
            problem?: string;
            columns: components["schemas"]["ImportColumn"][];
            /** @description Those that a column can hold. */
            fields: string[];
            notes: string[];
            warnings: components["schemas"]["ImportWarning"][];
            /** @description The first 2,000. */
            errors: components["schemas"]["ImportFinding"][];
            bad_rows: number;
            /** @description What the good rows change. Absent where nothing can be taken. */
            counts?: {
                added: number;
                updated: number;
                unchanged: number;
                removed: number;
            };
            /** @description The draft that was made. */
            change_id?: string;
        };
        ImportProgress: {
            text: string;
            /** @description From 0 to 1, where it is known. */
            share?: number;
        };
        ImportRun: {
            id: string;
            progress: components["schemas"]["ImportProgress"];
            outcome?: components["schemas"]["ImportOutcome"];
        };
        /** @description Stores and groups are for a manager, for crew, and for a login without a role, which opens only their boards. */
        Access: {
            role?: components["schemas"]["Role"];
            store_ids: string[];
            group_ids: string[];
        };
        Login: components["schemas"]["Access"] & {
            email: string;
            /** @description It has no password yet. */
            is_invited: boolean;
            has_authenticator: boolean;
        };
        Handover: {
            is_mailed: boolean;
            /** @description A path to pass on, where the shop sends no mail. */
            link?: string;
        };
        Workplace: {
            id: string;
            name: string;
        };
        Workplaces: {
            stores: components["schemas"]["Workplace"][];
            groups: components["schemas"]["Workplace"][];
        };
        TillKey: {
            name: string;
            /** @description Without it, all. */
            store_ids?: string[];
            is_point_of_sale?: boolean;
            created_at: number;
        };
        /** @enum {string} */
        HistorySubject: "change" | "refund" | "care" | "login" | "role" | "key";
        AuditEntry: {
            id: string;
            timestamp: number;
            /** @description An email, `till NAME`, `diner`, `system`, or `operator` for the command line. */
            by: string;
            subject: components["schemas"]["HistorySubject"];
            text: string;
            change_id?: string;
        };
        HistoryPage: {
            entries: components["schemas"]["AuditEntry"][];
            /** @description There are earlier entries. A search reads only so many at once, so a short page can have it too. */
            next?: string;
        };
        /** @enum {string} */
        ReportName: "sales" | "taxes" | "tips" | "tenders" | "items" | "options" | "offers" | "loyalty" | "kitchen" | "cancellations" | "funnel" | "payments";
        /**
         * @description What a report has a row for.
         * @enum {string}
         */
        Breakdown: "day_and_store" | "day" | "hour" | "store" | "state" | "type" | "tax" | "tender" | "item" | "size" | "option" | "offer" | "reason" | "step" | "payment" | "kind";
        ReportKind: {
            name: components["schemas"]["ReportName"];
            title: string;
            /** @description One sentence. */
            about: string;
            breakdowns: {
                by: components["schemas"]["Breakdown"];
                label: string;
            }[];
        };
        ReportChoices: {
            /** @description The figures include the demo's invented orders. */
            has_demo_orders?: boolean;
            /**
             * Format: date
             * @description The latest business day that has begun at one of the stores.
             */
            today: string;
            reports: components["schemas"]["ReportKind"][];
            stores: components["schemas"]["Workplace"][];
            groups: components["schemas"]["Workplace"][];
        };
        ReportColumn: {
            key: string;
            label: string;
            /**
             * @description `money` is dollars, `percent` runs to 100, `hour` from 0 to 23, `time` is ISO 8601, and `store` is an id in `store_names`.
             * @enum {string}
             */
            type: "text" | "date" | "time" | "hour" | "store" | "count" | "money" | "percent" | "minutes";
            /** @description A figure has a total and opens orders. The other columns, which come first, name the row. */
            is_figure: boolean;
        };
        /** @description By column key. An average of nothing is null. */
        ReportCells: {
            [key: string]: string | number | null;
        };
        ReportRow: {
            /** @description Names the row to `listReportOrders`. */
            key: string;
            cells: components["schemas"]["ReportCells"];
            /** @description The same row in the period before, if it had one. A day is matched by its place in the period. */
            before?: components["schemas"]["ReportCells"];
        };
        Report: {
            name: components["schemas"]["ReportName"];
            by: components["schemas"]["Breakdown"];
            /** Format: date */
            from: string;
            /** Format: date */
            to: string;
            columns: components["schemas"]["ReportColumn"][];
            /** @description The key of the figure to plot. */
            lead: string;
            rows: components["schemas"]["ReportRow"][];
            /** @description Of all pages. */
            row_count: number;
            totals: components["schemas"]["ReportCells"];
            /** @description As many days, ending on the day before `from`. */
            before: {
                /** Format: date */
                from: string;
                /** Format: date */
                to: string;
                totals: components["schemas"]["ReportCells"];
            };
            /** @description Of the stores in these rows. */
            store_names: {
                [key: string]: string;
            };
            /** @description Orders from before an upgrade are still being entered. */
            is_filling: boolean;
        };
        /** @description An order, a cart that was never placed, or a till's sale. What it lacks is left out. */
        ReportOrder: {
            id: string;
            /**
             * Format: date
             * @description The business day on which it counts toward the figure.
             */
            date: string;
            store_id?: string;
            store_name?: string;
            short_id?: string;
            type?: string;
            status?: string;
            due_timestamp?: number;
            /** @description With the tip. */
            total?: number;
            /** @description What it adds to the figure, in the column's unit. */
            share?: number;
        };
        ReportOrders: {
            orders: components["schemas"]["ReportOrder"][];
            next?: string;
        };
        PaymentDifference: {
            /** @enum {string} */
            kind: "missing_here" | "missing_there" | "amount" | "state";
            /** @enum {string} */
            payment: "charge" | "void" | "refund";
            text: string;
            /** @description What it adds to the money taken by our record. A void or a refund is below zero. */
            here: number;
            /** @description The same by the gateway's. */
            there: number;
            gateway: string;
            /** @description The gateway's reference. A refund that a person confirmed may have none. */
            transaction: string;
            timestamp: number;
            /** @description With an empty id, where it belongs to no order or cart. */
            order: components["schemas"]["ReportOrder"];
        };
        PaymentCheck: {
            /** @description How many transactions. */
            compared: number;
            /** @description Their net by our record. */
            here: number;
            /** @description Their net by the gateways'. */
            there: number;
            /** @description How many payments went through a gateway that is no longer set up. */
            unchecked: number;
            /** @description Oldest first. */
            differences: components["schemas"]["PaymentDifference"][];
        };
        DayFigures: {
            /** Format: date */
            date: string;
            net: number;
            orders: number;
            average: number | null;
        };
        Concern: {
            /** @enum {string} */
            kind: "late" | "unattended" | "refund_failed" | "payment_review" | "message_failed";
            count: number;
            /** @description Such as "2 orders are late." */
            text: string;
            /** @description The first fifty. */
            orders: components["schemas"]["ReportOrder"][];
        };
        Dashboard: {
            /** @description The `sales` report of that date has the hours, and the orders behind these. */
            today: components["schemas"]["DayFigures"];
            /** @description The same weekday, up to the end of the present hour. */
            week_ago: components["schemas"]["DayFigures"];
            /** @description Orders that are past their time and not ready. */
            late: components["schemas"]["Concern"];
            paused: {
                id: string;
                name: string;
                until?: number;
            }[];
            /** @description Whatever else needs a person. None has a count of 0. */
            concerns: components["schemas"]["Concern"][];
        };
        /** @enum {string} */
        Tone: "neutral" | "info" | "success" | "warning" | "error";
        Fate: {
            name: string;
            tone: components["schemas"]["Tone"];
        };
        /** @description Absent for a payment whose cart has expired. */
        CareStore: {
            name: string;
            tz: string;
        };
        /** @description An order, or without `short_id` a payment that placed none. */
        FoundOrder: {
            /** @description The order's, or the payment attempt's. */
            id: string;
            short_id?: string;
            timestamp: number;
            store?: components["schemas"]["CareStore"];
            customer?: components["schemas"]["PersonalInfo"];
            amount: number;
            last_four?: string;
            status: components["schemas"]["Fate"];
        };
        FoundMember: {
            id: string;
            number: string;
            contact: components["schemas"]["PersonalInfo"];
            /** @description Not so for an imported card that nobody has claimed. */
            has_account: boolean;
        };
        CareResults: {
            members: components["schemas"]["FoundMember"][];
            orders: components["schemas"]["FoundOrder"][];
            /** @description There may be older matches. */
            has_more: boolean;
            /** @description Orders from before an upgrade are still being made searchable. */
            is_indexing: boolean;
        };
        TimelineEvent: {
            timestamp: number;
            /** @enum {string} */
            kind: "payment" | "refund" | "step" | "points" | "mail" | "text" | "print" | "webhook" | "courier";
            tone: components["schemas"]["Tone"];
            title: string;
            details: string[];
            /** @description A login or a till. */
            by?: string;
            fate?: components["schemas"]["Fate"];
        };
        /** @description What the diner was charged, and what else their statement may show. */
        ChargeSummary: {
            /** @enum {string} */
            tone: "info" | "warning" | "error";
            title: string;
            details: string[];
        };
        NamedReward: {
            id: string;
            name: string;
        };
        /** @description What support can still do. Other roles do not get it. */
        Remedies: {
            refundable: components["schemas"]["OpenLine"][];
            /** @description Of the whole charge, with its fees and tip. */
            amount_left: number;
            /** @description With its tax, where tips are taxed. */
            tip_left: number;
            may_resend_receipt: boolean;
            returnable_rewards: components["schemas"]["NamedReward"][];
        };
        /** @description Without `order` it is a cart whose payment was tried. */
        CareOrder: {
            order?: components["schemas"]["Order"];
            status: components["schemas"]["Fate"];
            store?: components["schemas"]["CareStore"];
            customer?: components["schemas"]["PersonalInfo"];
            diner_id?: string;
            /** @description For support: what a diner's page calls the order or the cart. */
            reference?: string;
            summary: components["schemas"]["ChargeSummary"];
            /** @description The oldest first. */
            timeline: components["schemas"]["TimelineEvent"][];
            /** @description For support: the same email's others within a day. */
            nearby: components["schemas"]["FoundOrder"][];
            remedies?: components["schemas"]["Remedies"];
        };
        /** @description Kept for good, so it may hold no email address or phone number. */
        CareReason: string;
        /** @description One of `units`, `amount` and `tip`. */
        CareRefund: {
            units?: components["schemas"]["WantedUnits"];
            amount?: number;
            tip?: boolean;
            reason: components["schemas"]["CareReason"];
        };
        /** @description Points or a reward. The member's history shows the reason. */
        Grant: {
            /** @description A whole number, up to 100,000 either way. Below zero it is a correction. */
            points?: number;
            reward_id?: string;
            reason: components["schemas"]["CareReason"];
        };
        CareDiner: {
            contact: components["schemas"]["PersonalInfo"];
            /** @description A guest has none. */
            number?: string;
            /** @description Absent without an account. */
            joined_timestamp?: number;
            loyalty?: {
                standing: components["schemas"]["Standing"];
                ledger: (components["schemas"]["LoyaltyEvent"] & {
                    by?: string;
                })[];
                has_older_entries: boolean;
                grantable: components["schemas"]["NamedReward"][];
            };
            orders: components["schemas"]["FoundOrder"][];
            has_more: boolean;
        };
        PrinterStation: {
            name: string;
            /** @description Without any, it prints whole orders. */
            categories?: string[];
        };
        KitchenPrinter: {
            id: string;
            store_id: string;
            name: string;
            categories: string[];
            state: components["schemas"]["PrinterState"];
            /** @description Its last poll, to within 15 seconds. */
            seen_at?: number;
        };
        Printers: {
            printers: components["schemas"]["KitchenPrinter"][];
            stores: {
                id: string;
                name: string;
            }[];
        };
        AddedPrinter: {
            printer: components["schemas"]["KitchenPrinter"];
            /** @description The printer's Server URL, which ends in the secret. */
            url: string;
            secret: string;
        };
        /** @enum {string} */
        MessageChannel: "mail" | "text" | "webhook";
        FailedMessage: {
            id: string;
            channel: components["schemas"]["MessageChannel"];
            recipient: string;
            subject: string;
            reason: string;
            failed_at: number;
            /** @description Absent once it has been given up on. */
            next_try_at?: number;
            /** @description Not a text that may have arrived or has gone stale. */
            may_send_again: boolean;
        };
        /** @description Its times are Unix milliseconds, all by the server's clock. */
        Replay: {
            /** @enum {string} */
            format: "forecourt-replay/1";
            reference: string;
            /** @description The server's. */
            release: string;
            /** @description The latest 20, oldest first. */
            reports: components["schemas"]["IncidentReport"][];
            server_steps: components["schemas"]["RecordedStep"][];
        };
        Setup: {
            is_named: boolean;
            /** @description Those that take orders. */
            stores: number;
            items: number;
            /** @description Stores whose tax is only an import's default. */
            assumed_taxes: number;
            assumed_hours: number;
            has_order: boolean;
            /** @description The id of a store at which to try an order, if possible one that is open. */
            trial_store?: string;
        };
        ChainLook: {
            id: string;
            name: string;
            logo?: string;
            brand_color: string;
            favicon?: string;
            /**
             * @description Figtree when absent.
             * @enum {string}
             */
            typeface?: "system" | "helvetica" | "georgia" | "own";
            /** @description For `own`: the path of an upload. */
            font?: string;
            bold_font?: string;
            privacy_url?: string;
            accessibility_url?: string;
            contact_url?: string;
            /** @example GTM-ABC1234 */
            tag_manager_id?: string;
        };
        Problem: {
            /** @description A stable code to branch on. */
            error: string;
            /** @description A sentence for the diner. */
            display_message: string;
        };
        /** @description The card's bank wants to hear from the diner (3-D Secure). The attempt is `pending` meanwhile. */
        Challenge: {
            /** @description For Stripe's `handleNextAction`. */
            client_secret: string;
        };
        RefusalBody: components["schemas"]["Problem"] & {
            field_errors?: {
                [key: string]: string;
            };
            /** @description The line or combo at fault. */
            line_id?: string;
            /** @description The current total with the tip, on `total_changed`. */
            total?: number;
            challenge?: components["schemas"]["Challenge"];
        };
        /** @description `closed`, or ranges such as `06:00-14:00,17:00-02:00`. An end before its start is on the next day; `00:00-24:00` is all day. */
        DayHours: string;
        WeekHours: {
            mon: components["schemas"]["DayHours"];
            tue: components["schemas"]["DayHours"];
            wed: components["schemas"]["DayHours"];
            thu: components["schemas"]["DayHours"];
            fri: components["schemas"]["DayHours"];
            sat: components["schemas"]["DayHours"];
            sun: components["schemas"]["DayHours"];
        };
        LocalDate: string;
        StoreTax: {
            name: string;
            /** @description Those of type `tax` make up the Tax line; others are listed by name. */
            type: string;
            percent: number;
            /** @description The tax classes covered; all items if there are none. `fee`, `delivery_fee` and `tip` are taxed only when named. */
            classes?: string[];
        };
        /**
         * @description Card, or pay in person.
         * @enum {string}
         */
        PaymentType: "cc" | "pip";
        /** @enum {string} */
        CardBrand: "visa" | "master" | "american_express" | "discover";
        TipRules: {
            allowed: boolean;
            allowed_payment_types: components["schemas"]["PaymentType"][];
            percents: number[];
            default_percent?: number;
            max_value?: number;
        };
        CustomField: {
            form_name: string;
            label: string;
            /** @enum {string} */
            type: "text" | "textarea" | "select";
            options?: string[];
            default_option?: string;
            required: boolean;
            character_limit?: number;
            help_text?: string;
            /**
             * @description Takeout includes curbside.
             * @enum {string}
             */
            order_type: "takeout" | "curbside" | "delivery" | "both";
        };
        /** @description A store as it is imported. */
        StoreProfile: {
            id: string;
            name: string;
            address: string;
            city: string;
            state: string;
            zip: string;
            /** @description Empty when unknown. */
            phone: string;
            lat: number;
            long: number;
            /** @description The store is placed at the centre of its zip or town. */
            approximate?: boolean;
            tz: string;
            hours: components["schemas"]["WeekHours"];
            closed_dates: components["schemas"]["LocalDate"][];
            /** @description By date, the hours that replace that day's usual ones. A closed date stays closed. */
            special_hours?: {
                [key: string]: components["schemas"]["DayHours"];
            };
            /** @description The store delivers only in these, and only while it is open. */
            delivery_hours?: components["schemas"]["WeekHours"];
            /** @description By the filter of a brand's kitchen. An item that requires the filter is served only in these. */
            kitchen_hours?: {
                [key: string]: components["schemas"]["WeekHours"];
            };
            /** @enum {string} */
            opening_status?: "open" | "temporarily_closed" | "permanently_closed";
            filters: string[];
            accepting_orders: boolean;
            offline_message?: string;
            takeout: boolean;
            takeout_label?: string;
            curbside: {
                en: boolean;
                label_text?: string;
                label_help_text?: string;
                pick_up_instructions?: string;
            };
            delivery: boolean;
            delivery_label?: string;
            delivery_zips: string[];
            delivery_fee: number;
            /** @description Replaces `delivery_fee` in these zips. */
            delivery_zip_fees?: {
                zip: string;
                fee: number;
            }[];
            /** @description The least subtotal that is delivered. */
            delivery_minimum?: number;
            /** @description From this subtotal on, delivery is free. */
            delivery_free_above?: number;
            /** @description The chain's courier service takes this store's deliveries. */
            courier?: {
                en: boolean;
                /**
                 * @description What the diner pays: the courier's fee, the lower of that and the store's own, or the store's own.
                 * @enum {string}
                 */
                fee_policy: "pass_on" | "cap" | "own";
                /** @description For the courier. Diners are not sent it. */
                pickup_notes?: string;
            };
            /** @description Replaces `lead_minutes` for deliveries. */
            delivery_lead_minutes?: number;
            /** @description A named provider delivers, and its fee is a quote that expires. */
            dsp?: {
                name: string;
                quote_minutes: number;
            };
            /** @description The convenience fee. */
            fee: number;
            taxes: components["schemas"]["StoreTax"][];
            /** @description When the business day of its reports begins, as `HH:MM`; `04:00` if left out. */
            day_starts?: string;
            lead_minutes: number;
            slot_minutes: number;
            slot_capacity?: number;
            max_amount?: number;
            allowed_payment_types: components["schemas"]["PaymentType"][];
            cards: components["schemas"]["CardBrand"][];
            billing_address?: boolean;
            billing_city?: boolean;
            billing_state?: boolean;
            billing_zip?: boolean;
            billing_country?: boolean;
            tips: components["schemas"]["TipRules"];
            allow_notes: boolean;
            notes_label?: string;
            notes_limit?: number;
            fields: components["schemas"]["CustomField"][];
            menu_alert_title?: string;
            menu_alert_text?: string;
            alcohol_warning_title?: string;
            alcohol_warning_text?: string;
            tobacco_warning_text?: string;
            sale_hours?: {
                alcohol?: components["schemas"]["WeekHours"];
                tobacco?: components["schemas"]["WeekHours"];
            };
            deliver_alcohol?: boolean;
            deliver_tobacco?: boolean;
            discount_alcohol?: boolean;
            discount_tobacco?: boolean;
        };
        /** @enum {string} */
        OrderType: "takeout" | "delivery";
        PersonalInfo: {
            fullName: string;
            phone: string;
            email: string;
        };
        /** @description A store as it stands now. `accepting_orders` allows for pauses and closures, and `allowed_payment_types` for the gateway. */
        Store: components["schemas"]["StoreProfile"] & {
            /** @description The store's menu page. */
            url: string;
            /** @description The brands at this store. */
            types: string[];
            default_type: string;
            /** @description The store offers online ordering at all. */
            can_order: boolean;
            open_now: boolean;
            /** @example Open until 11:00 PM */
            open_label: string;
            today: components["schemas"]["LocalDate"];
            /** @description Item ids, the most ordered first. Only from `getStore`, and only once the store has had enough orders. */
            best_sellers?: string[];
        };
        /** @enum {string} */
        OrderingFor: "now" | "later";
        LineOption: {
            group_name: string;
            option_name: string;
            quantity: number;
            /** @enum {string} */
            level?: "double";
            /**
             * @description On pizza toppings only.
             * @enum {string}
             */
            side?: "left" | "right" | "whole";
            /** @description What the pick adds to one unit. */
            price: number;
            sku?: string;
            plu?: string;
        };
        OrderLine: {
            id: string;
            /** @description The menu item's id. */
            menuitem: string;
            /** @description The item's, as `plu` is. A placed order keeps the codes that the menu then had. */
            sku?: string;
            plu?: string;
            /** @description Where the size has a code of its own, as `size_plu` is. */
            size_sku?: string;
            size_plu?: string;
            name: string;
            category?: string;
            size: string;
            quantity: number;
            enable_quantity?: boolean;
            notes: string;
            images: string[];
            options: components["schemas"]["LineOption"][];
            /** @description One unit with its options. In a combo, the upcharge and options alone. */
            price: number;
            /** @description Before any discount. */
            total_price: number;
            /** @description The line's share of every offer and coupon. A combo's is on the combo. Orders placed by 0.1.0 have none. */
            discount?: number;
            /** @description The deals that its units are in, with what each took off the line. */
            deals?: {
                id: string;
                name: string;
                discount: number;
                reward?: boolean;
            }[];
            combo_id?: string;
            alcohol?: boolean;
            tobacco?: boolean;
            /** @description Why the line cannot be ordered any more. */
            problem?: components["schemas"]["Problem"];
        };
        OrderCombo: {
            id: string;
            name: string;
            combo_item_id: string;
            sku?: string;
            plu?: string;
            images: string[];
            /** @description The combo's own price. */
            price: number;
            /** @description With the upcharges and options of its lines. */
            total_price: number;
            /** @description Its share of what came off the whole order. */
            discount?: number;
            problem?: components["schemas"]["Problem"];
        };
        /** @description Where the order's courier is. `dsp` names the service. */
        OrderCourier: {
            /** @enum {string} */
            state: "scheduled" | "seeking" | "coming" | "carrying" | "delivered" | "stranded" | "own_driver" | "closed";
            name?: string;
            /** @description When the courier should be at the store. */
            pickup_timestamp?: number;
            /** @description The service's estimate for the door. */
            dropoff_timestamp?: number;
            tracking_url?: string;
        };
        ActiveTax: {
            name: string;
            tax_id: string;
            type: string;
            amount: number;
        };
        ActiveCoupon: {
            id: string;
            code: string;
            name: string;
            discount: number;
            /** @description The offer that the code unlocks. Its discount is in `active_offers`, and 0 here. */
            offer_id?: string;
            /** @description Why it takes nothing off at present. */
            problem?: components["schemas"]["Problem"];
        };
        ActiveOffer: {
            id: string;
            name: string;
            /** @description Off the items. */
            discount: number;
            /** @description Already taken off `delivery_fee`. */
            delivery_discount?: number;
            /** @description Of `small-remainder`: already taken off the fees and deposits. */
            fee_discount?: number;
            /** @description How often a deal repeats. */
            uses: number;
            /** @description The code that unlocked it. */
            code?: string;
            /** @description It is a member's reward. */
            reward?: boolean;
        };
        LapsedOffer: {
            id: string;
            name: string;
            problem: components["schemas"]["Problem"];
        };
        OptionPick: {
            name: string;
            quantity?: number;
            /**
             * @description `double` for a double topping; the others all mean one portion.
             * @enum {string|null}
             */
            level?: "double" | "single" | "normal" | "regular" | "" | null;
        };
        /** @description Picks by group name. A half topping goes under its side's group. Left out of a new line, the item's defaults apply. */
        OptionPicks: {
            [key: string]: components["schemas"]["OptionPick"][];
        };
        ItemChoices: {
            size?: string;
            quantity?: number;
            options?: components["schemas"]["OptionPicks"];
            notes?: string;
        };
        ItemRequest: {
            id: string;
        } & components["schemas"]["ItemChoices"];
        OfferHint: {
            offer_id: string;
            offer_name: string;
            /** @example Add 1 more Cola for $1.75 */
            text: string;
            /** @description With `add`, how much the order goes up with that unit, before tax. Otherwise, what the subtotal lacks. */
            price: number;
            /** @description The body with which to add the unit. */
            add?: components["schemas"]["ItemRequest"];
        };
        /** @description Over the sizes, the choices that have to be made and those that are preselected. On a menu's items, and on any combo. */
        CalorieRange: {
            min: number;
            max: number;
        };
        Suggestion: {
            /** @description The menu item's. */
            id: string;
            name: string;
            image?: string;
            /** @description The lowest of its sizes. */
            price: number;
            price_varies: boolean;
            calorie_range?: components["schemas"]["CalorieRange"];
            /** @description It has nothing to choose, so its id is enough to add it. */
            one_tap: boolean;
        };
        EarnedStamps: {
            /** @description The club's. */
            id: string;
            name: string;
            stamps: number;
        };
        CartReward: {
            id: string;
            name: string;
            /** @description What it costs: 0 for one that the member holds. */
            points: number;
            chosen: boolean;
            /** @description What it takes off, or by how much choosing it would lower the price before tax. */
            discount: number;
            /** @description Why a chosen one takes nothing off. `reward_unaffordable` stops the order until it is removed; with any other it is not spent. */
            problem?: components["schemas"]["Problem"];
        };
        /** @description What an order earns, as far as it has been kept. Absent where the chain has no programme. */
        OrderLoyalty: {
            /** @description Its name. */
            programme: string;
            /**
             * @description A `guest` order has no member, and would earn this much. A member's is `expected` until it is completed.
             * @enum {string}
             */
            state: "guest" | "expected" | "earned" | "cancelled";
            points: number;
            stamps: components["schemas"]["EarnedStamps"][];
            /** @description For a guest: the name of what joining gives. */
            welcome_reward?: string;
            /** @description The names of the rewards that went back to the member, since all that they were used on was refunded. */
            returned_rewards?: string[];
            /** @description In a member's cart: the points that its rewards leave. */
            balance?: number;
            /** @description In a member's cart: those chosen, and those that can be afforded and would lower its price. Those that cost no points come first. */
            rewards?: components["schemas"]["CartReward"][];
        };
        /** @enum {string} */
        StatusCode: "open" | "received" | "preparing" | "ready" | "out_for_delivery" | "completed" | "cancelled";
        FieldAnswer: {
            name: string;
            value: string;
            label?: string;
        };
        /** @description Units of a line, or a combo. A line's units are numbered from 0, and those that paid most come first. */
        UnitRange: {
            line_id: string;
            first: number;
            quantity: number;
        };
        OrderRefund: {
            id: string;
            amount: number;
            /** @enum {string} */
            state: "pending" | "succeeded" | "failed";
            /** @description The lines and combos that it is for, or none for the whole order or a `part`. */
            line_ids: string[];
            /** @description Which of their units. Without it, all. */
            units?: components["schemas"]["UnitRange"][];
            /**
             * @description It is for an amount that support chose, or for the tip.
             * @enum {string}
             */
            part?: "amount" | "tip";
            /** @description With `part`: the first refund that failed, whose place this one takes. */
            retry_of?: string;
        };
        DroppedUnits: {
            line_id: string;
            first: number;
            quantity: number;
            name: string;
            /** @description What came off the total, with its taxes. */
            amount: number;
        };
        Order: {
            id: string;
            /** @description Rises with each change. */
            version: number;
            /** @description For the counter; it opens nothing. */
            short_id?: string;
            restaurant: components["schemas"]["Store"];
            type: components["schemas"]["OrderType"];
            /** @enum {string} */
            curbside: "true" | "false";
            ordering_for: components["schemas"]["OrderingFor"];
            order_date?: components["schemas"]["LocalDate"];
            /** @description The chosen slot of an order for later, such as `9:30 AM`. */
            eta?: string;
            /** @description `eta` in minutes from midnight. */
            time?: number;
            /** @description Unix seconds; an estimate until the order is placed. */
            due_timestamp?: number;
            address?: string;
            address2?: string;
            zip?: string;
            location?: {
                formatted_address: string;
            };
            /** @description Every line, those of combos too. */
            items: components["schemas"]["OrderLine"][];
            combos: components["schemas"]["OrderCombo"][];
            subtotal: number;
            fee: number;
            delivery_fee: number;
            /** @enum {string} */
            delivery_type?: "store" | "dsp";
            dsp?: string;
            delivery_exp_display?: string;
            delivery_exp_timestamp?: number;
            /** @description Why the cart cannot be delivered: it is below the minimum, or no courier can be had. */
            delivery_problem?: components["schemas"]["Problem"];
            /** @description How much more in the cart would make its delivery free. */
            free_delivery_gap?: number;
            courier?: components["schemas"]["OrderCourier"];
            /** @description The sum of the `active_taxes` of type `tax`. */
            tax: number;
            active_taxes: components["schemas"]["ActiveTax"][];
            active_coupons: components["schemas"]["ActiveCoupon"][];
            /** @description The deals and other offers that the order has. With `active_coupons` they are all of its discounts. */
            active_offers?: components["schemas"]["ActiveOffer"][];
            /** @description Offers that the cart was shown with since its lines last changed, and has lost in whole or in part. A code that no longer holds is in `active_coupons` instead. */
            lapsed_offers?: components["schemas"]["LapsedOffer"][];
            offer_hint?: components["schemas"]["OfferHint"];
            /** @description What the chain's diners buy with this cart's items, and this order can have. Missing where there is nothing. */
            suggestions?: components["schemas"]["Suggestion"][];
            /** @description How much less a guest's cart would cost a member, before tax. */
            member_savings?: number;
            loyalty?: components["schemas"]["OrderLoyalty"];
            /** @description A till's sale has earned in the order's place. */
            earned_at_till?: boolean;
            tip: number;
            tip_percent?: number;
            /** @description Everything but the tip. */
            total_amount: number;
            view_behaviors: {
                show_alcohol_warning: boolean;
                show_tobacco_warning: boolean;
            };
            checkout_behaviors: {
                allowed_payment_types: components["schemas"]["PaymentType"][];
                tips: components["schemas"]["TipRules"];
            };
            /** @description The store can take the order for its chosen time. */
            is_possible_submit: boolean;
            /** @description A payment is in flight, and the cart is frozen. */
            payment_pending?: boolean;
            status: string;
            status_code: components["schemas"]["StatusCode"];
            /** Format: date-time */
            submit_time?: string;
            /** @description One of the demo's invented orders. */
            demo?: boolean;
            fields: components["schemas"]["FieldAnswer"][];
            special_instructions?: string;
            customer?: components["schemas"]["PersonalInfo"];
            /** @description The diner has asked for texts about it. */
            text_updates?: boolean;
            payment?: {
                type: components["schemas"]["PaymentType"];
                amount: number;
                card_type?: string;
                last_four?: string;
            };
            refunds?: components["schemas"]["OrderRefund"][];
            /** @description The failed `refunds` that the store has paid another way. */
            settled_refund_ids?: string[];
            /** @description Units that staff took off an unpaid order. The lines and totals no longer hold them. */
            dropped?: components["schemas"]["DroppedUnits"][];
            arrived_timestamp?: number;
            /** @description Staff have moved `due_timestamp`. */
            delayed?: boolean;
            cancel_reason?: string;
        };
        /** @description What is left of a line or a combo. */
        OpenLine: {
            id: string;
            name: string;
            /** @description What those units cost, after discounts and with their taxes. */
            amount: number;
            /** @description How many of its units have gone already. */
            first: number;
            /** @description Each unit's, in the order in which they go. */
            unit_amounts: number[];
        };
        WantedUnits: {
            line_id: string;
            quantity: number;
            /** @description The line's `first` as it was read. With it, a repeat of the request is refused and takes no more units. */
            first?: number;
        }[];
        MemberClub: {
            id: string;
            name: string;
            description?: string;
            /** @description Toward the next reward. A refund can leave it below zero. */
            stamps: number;
            /** @description The stamps of a full card. */
            needed: number;
            reward_name: string;
        };
        /** @description One that the member holds, or that points can buy. */
        MemberReward: {
            id: string;
            name: string;
            description?: string;
            /** @description Its price, if points can buy it. */
            points?: number;
            /** @description How many the member has been given, and can use without points. */
            held: number;
            /** @description The last day of the first of those. */
            expires?: components["schemas"]["LocalDate"];
            /** @description The member holds one, or has the points. */
            available: boolean;
            till_only?: boolean;
            min_subtotal?: number;
            /** @description Dollars off. */
            amount?: number;
            percent?: number;
            max_discount?: number;
            cents_per_gallon?: number;
            max_gallons?: number;
        };
        /** @description A member's balances. Without a programme there is no `programme`, and the lists are empty. */
        Standing: {
            /** @description Its name. */
            programme?: string;
            /** @description A refund can leave it below zero. */
            points: number;
            clubs: components["schemas"]["MemberClub"][];
            /** @description Those held, then the cheapest first. */
            rewards: components["schemas"]["MemberReward"][];
        };
        LoyaltyEvent: {
            /** @description Unix seconds. */
            timestamp: number;
            /** @example Order 7KD2M at Main Street */
            text: string;
            /** @description Gained, or below zero lost. */
            points: number;
            /**
             * @description What else changed, in words.
             * @example [
             *       "2 Cold Brew Club stamps"
             *     ]
             */
            changes: string[];
        };
        /**
         * @description `new` has never polled, `silent` has not for a minute, and `failing` has failed three times on one ticket.
         * @enum {string}
         */
        PrinterState: "ready" | "new" | "silent" | "no_paper" | "cover_open" | "fault" | "failing";
        UnixMilliseconds: number;
        StepName: string;
        /** @description An event that a chart has handled, or, without `chart`, a call that has ended. */
        RecordedStep: {
            at: components["schemas"]["UnixMilliseconds"];
            chart?: components["schemas"]["StepName"];
            /** @description The event's type, or the call's method and route. */
            event: string;
            /** @description The innermost states that it led to. */
            states?: components["schemas"]["StepName"][];
            /** @description Of the reply or the refusal; 0 where no reply came. */
            status?: number;
            /** @description The refusal's. */
            code?: string;
            /** @description The reply's `X-Request-Id`; of a repeated call, the last. */
            request?: string;
            /** @description How often it happened, where repeats were folded into it. */
            times?: number;
            until?: components["schemas"]["UnixMilliseconds"];
        };
        IncidentReport: {
            id: string;
            /** @description What the diner was shown. */
            reference: string;
            /** @enum {string} */
            kind: "stuck" | "crash";
            at: components["schemas"]["UnixMilliseconds"];
            sent_at?: components["schemas"]["UnixMilliseconds"];
            release: string;
            /** @description The charts that were stuck. */
            busy?: components["schemas"]["StepName"][];
            /** @description The name of the error's class. Its message may be personal, and is left out. */
            error?: string;
            /** @description Where it was thrown, as `file:line:column`. */
            frames?: components["schemas"]["StepName"][];
            steps: components["schemas"]["RecordedStep"][];
        };
        SlotChoice: {
            id: string;
            /** @description The only size allowed; otherwise the item's default size. */
            size?: string;
            upcharge?: number;
        };
        ItemSlot: {
            name: string;
            qty: number;
            items: components["schemas"]["SlotChoice"][];
        };
    };
    responses: {
        /** @description A refusal. */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["RefusalBody"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Role = components['schemas']['Role'];
export type Permission = components['schemas']['Permission'];
export type Person = components['schemas']['Person'];
export type OfficeSession = components['schemas']['OfficeSession'];
export type Enrolment = components['schemas']['Enrolment'];
export type LinkKind = components['schemas']['LinkKind'];
export type LinkFacts = components['schemas']['LinkFacts'];
export type OwnLogin = components['schemas']['OwnLogin'];
export type RecordKind = components['schemas']['RecordKind'];
export type StoreTime = components['schemas']['StoreTime'];
export type ChangeState = components['schemas']['ChangeState'];
export type Field = components['schemas']['Field'];
export type Edit = components['schemas']['Edit'];
export type Fault = components['schemas']['Fault'];
export type Draft = components['schemas']['Draft'];
export type Change = components['schemas']['Change'];
export type ReviewLine = components['schemas']['ReviewLine'];
export type TimedChange = components['schemas']['TimedChange'];
export type Conflict = components['schemas']['Conflict'];
export type StrandedOrder = components['schemas']['StrandedOrder'];
export type Review = components['schemas']['Review'];
export type Records = components['schemas']['Records'];
export type BrandsRecord = components['schemas']['BrandsRecord'];
export type HomeRecord = components['schemas']['HomeRecord'];
export type PromotionRecord = components['schemas']['PromotionRecord'];
export type Category = components['schemas']['Category'];
export type Size = components['schemas']['Size'];
export type Option = components['schemas']['Option'];
export type SharedOptionGroup = components['schemas']['SharedOptionGroup'];
export type Halves = components['schemas']['Halves'];
export type Item = components['schemas']['Item'];
export type LocalItem = components['schemas']['LocalItem'];
export type LocalMenu = components['schemas']['LocalMenu'];
export type StoreSettings = components['schemas']['StoreSettings'];
export type StoreAddress = components['schemas']['StoreAddress'];
export type StoreGroup = components['schemas']['StoreGroup'];
export type Benefit = components['schemas']['Benefit'];
export type Selection = components['schemas']['Selection'];
export type OfferPart = components['schemas']['OfferPart'];
export type Cheapest = components['schemas']['Cheapest'];
export type Period = components['schemas']['Period'];
export type OrderTerms = components['schemas']['OrderTerms'];
export type Conditions = components['schemas']['Conditions'];
export type Named = components['schemas']['Named'];
export type OfferRecord = components['schemas']['OfferRecord'];
export type CouponRecord = components['schemas']['CouponRecord'];
export type Bonus = components['schemas']['Bonus'];
export type Club = components['schemas']['Club'];
export type Reward = components['schemas']['Reward'];
export type ProgrammeRecord = components['schemas']['ProgrammeRecord'];
export type TrialSubject = components['schemas']['TrialSubject'];
export type TrialLine = components['schemas']['TrialLine'];
export type TrialSetting = components['schemas']['TrialSetting'];
export type Verdict = components['schemas']['Verdict'];
export type TriedLine = components['schemas']['TriedLine'];
export type Trial = components['schemas']['Trial'];
export type DealUses = components['schemas']['DealUses'];
export type CodeBatch = components['schemas']['CodeBatch'];
export type CodeBatchRequest = components['schemas']['CodeBatchRequest'];
export type ImportSubject = components['schemas']['ImportSubject'];
export type ImportChoices = components['schemas']['ImportChoices'];
export type ImportColumn = components['schemas']['ImportColumn'];
export type ImportFinding = components['schemas']['ImportFinding'];
export type ImportWarning = components['schemas']['ImportWarning'];
export type ImportOutcome = components['schemas']['ImportOutcome'];
export type ImportProgress = components['schemas']['ImportProgress'];
export type ImportRun = components['schemas']['ImportRun'];
export type Access = components['schemas']['Access'];
export type Login = components['schemas']['Login'];
export type Handover = components['schemas']['Handover'];
export type Workplace = components['schemas']['Workplace'];
export type Workplaces = components['schemas']['Workplaces'];
export type TillKey = components['schemas']['TillKey'];
export type HistorySubject = components['schemas']['HistorySubject'];
export type AuditEntry = components['schemas']['AuditEntry'];
export type HistoryPage = components['schemas']['HistoryPage'];
export type ReportName = components['schemas']['ReportName'];
export type Breakdown = components['schemas']['Breakdown'];
export type ReportKind = components['schemas']['ReportKind'];
export type ReportChoices = components['schemas']['ReportChoices'];
export type ReportColumn = components['schemas']['ReportColumn'];
export type ReportCells = components['schemas']['ReportCells'];
export type ReportRow = components['schemas']['ReportRow'];
export type Report = components['schemas']['Report'];
export type ReportOrder = components['schemas']['ReportOrder'];
export type ReportOrders = components['schemas']['ReportOrders'];
export type PaymentDifference = components['schemas']['PaymentDifference'];
export type PaymentCheck = components['schemas']['PaymentCheck'];
export type DayFigures = components['schemas']['DayFigures'];
export type Concern = components['schemas']['Concern'];
export type Dashboard = components['schemas']['Dashboard'];
export type Tone = components['schemas']['Tone'];
export type Fate = components['schemas']['Fate'];
export type CareStore = components['schemas']['CareStore'];
export type FoundOrder = components['schemas']['FoundOrder'];
export type FoundMember = components['schemas']['FoundMember'];
export type CareResults = components['schemas']['CareResults'];
export type TimelineEvent = components['schemas']['TimelineEvent'];
export type ChargeSummary = components['schemas']['ChargeSummary'];
export type NamedReward = components['schemas']['NamedReward'];
export type Remedies = components['schemas']['Remedies'];
export type CareOrder = components['schemas']['CareOrder'];
export type CareReason = components['schemas']['CareReason'];
export type CareRefund = components['schemas']['CareRefund'];
export type Grant = components['schemas']['Grant'];
export type CareDiner = components['schemas']['CareDiner'];
export type PrinterStation = components['schemas']['PrinterStation'];
export type KitchenPrinter = components['schemas']['KitchenPrinter'];
export type Printers = components['schemas']['Printers'];
export type AddedPrinter = components['schemas']['AddedPrinter'];
export type MessageChannel = components['schemas']['MessageChannel'];
export type FailedMessage = components['schemas']['FailedMessage'];
export type Replay = components['schemas']['Replay'];
export type Setup = components['schemas']['Setup'];
export type ChainLook = components['schemas']['ChainLook'];
export type Problem = components['schemas']['Problem'];
export type Challenge = components['schemas']['Challenge'];
export type RefusalBody = components['schemas']['RefusalBody'];
export type DayHours = components['schemas']['DayHours'];
export type WeekHours = components['schemas']['WeekHours'];
export type LocalDate = components['schemas']['LocalDate'];
export type StoreTax = components['schemas']['StoreTax'];
export type PaymentType = components['schemas']['PaymentType'];
export type CardBrand = components['schemas']['CardBrand'];
export type TipRules = components['schemas']['TipRules'];
export type CustomField = components['schemas']['CustomField'];
export type StoreProfile = components['schemas']['StoreProfile'];
export type OrderType = components['schemas']['OrderType'];
export type PersonalInfo = components['schemas']['PersonalInfo'];
export type Store = components['schemas']['Store'];
export type OrderingFor = components['schemas']['OrderingFor'];
export type LineOption = components['schemas']['LineOption'];
export type OrderLine = components['schemas']['OrderLine'];
export type OrderCombo = components['schemas']['OrderCombo'];
export type OrderCourier = components['schemas']['OrderCourier'];
export type ActiveTax = components['schemas']['ActiveTax'];
export type ActiveCoupon = components['schemas']['ActiveCoupon'];
export type ActiveOffer = components['schemas']['ActiveOffer'];
export type LapsedOffer = components['schemas']['LapsedOffer'];
export type OptionPick = components['schemas']['OptionPick'];
export type OptionPicks = components['schemas']['OptionPicks'];
export type ItemChoices = components['schemas']['ItemChoices'];
export type ItemRequest = components['schemas']['ItemRequest'];
export type OfferHint = components['schemas']['OfferHint'];
export type CalorieRange = components['schemas']['CalorieRange'];
export type Suggestion = components['schemas']['Suggestion'];
export type EarnedStamps = components['schemas']['EarnedStamps'];
export type CartReward = components['schemas']['CartReward'];
export type OrderLoyalty = components['schemas']['OrderLoyalty'];
export type StatusCode = components['schemas']['StatusCode'];
export type FieldAnswer = components['schemas']['FieldAnswer'];
export type UnitRange = components['schemas']['UnitRange'];
export type OrderRefund = components['schemas']['OrderRefund'];
export type DroppedUnits = components['schemas']['DroppedUnits'];
export type Order = components['schemas']['Order'];
export type OpenLine = components['schemas']['OpenLine'];
export type WantedUnits = components['schemas']['WantedUnits'];
export type MemberClub = components['schemas']['MemberClub'];
export type MemberReward = components['schemas']['MemberReward'];
export type Standing = components['schemas']['Standing'];
export type LoyaltyEvent = components['schemas']['LoyaltyEvent'];
export type PrinterState = components['schemas']['PrinterState'];
export type UnixMilliseconds = components['schemas']['UnixMilliseconds'];
export type StepName = components['schemas']['StepName'];
export type RecordedStep = components['schemas']['RecordedStep'];
export type IncidentReport = components['schemas']['IncidentReport'];
export type SlotChoice = components['schemas']['SlotChoice'];
export type ItemSlot = components['schemas']['ItemSlot'];
export type ResponseRefused = components['responses']['Refused'];
export type $defs = Record<string, never>;
export interface operations {
    getOfficeSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    openOfficeSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    closeOfficeSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    takeSecondStep: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    beginEnrolment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    current_password?: string;
                };
            };
        };
        responses: {
            /** @description What the app needs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrolment"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    finishEnrolment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description Shown only this once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        recovery_codes: string[];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    requestStaffReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    readLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                };
            };
        };
        responses: {
            /** @description The link still works. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LinkFacts"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    useLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: string;
                    password: string;
                    email?: string;
                };
            };
        };
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getOwnLogin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The login. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnLogin"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    changeOwnPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    current_password: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    turnOffAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    current_password: string;
                };
            };
        };
        responses: {
            /** @description Who is signed in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OfficeSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listRecords: {
        parameters: {
            query?: {
                /** @description Only these. */
                ids?: string[];
            };
            header?: never;
            path: {
                kind: components["schemas"]["RecordKind"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The records, each shaped as `Records` says for its kind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        records: {
                            [key: string]: unknown;
                        }[];
                        /** @description Those that the caller may see, in the order in which they start. */
                        timed: components["schemas"]["TimedChange"][];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    editDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    edits: components["schemas"]["Edit"][];
                };
            };
        };
        responses: {
            /** @description The draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listChanges: {
        parameters: {
            query?: {
                state?: components["schemas"]["ChangeState"];
                /** @description The last id of the page before. */
                before?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The changes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        changes: components["schemas"]["Change"][];
                        more: boolean;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    reviewChange: {
        parameters: {
            query?: {
                /** @description Judges a draft as if it were published with these times. */
                starts?: components["schemas"]["StoreTime"];
                ends?: components["schemas"]["StoreTime"];
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The change as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    discardChange: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    settleEdits: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    fields: components["schemas"]["Field"][];
                    /** @enum {string} */
                    keep: "mine" | "theirs";
                };
            };
        };
        responses: {
            /** @description The change as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    publishChange: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The review's `digest`. */
                    seen: string;
                    name?: string;
                    starts?: components["schemas"]["StoreTime"];
                    ends?: components["schemas"]["StoreTime"];
                };
            };
        };
        responses: {
            /** @description The change as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    draftUndo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The change as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    uploadPhoto: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The file, in base64. */
                    data: string;
                };
            };
        };
        responses: {
            /** @description Where it is served. The same file always gets the same path. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        path: string;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    uploadFont: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The font, in base64. */
                    data: string;
                };
            };
        };
        responses: {
            /** @description Where it is served. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        path: string;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    placeStore: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StoreAddress"];
            };
        };
        responses: {
            /** @description The store. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoreSettings"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    tryDeal: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: components["schemas"]["TrialSubject"];
                    setting?: components["schemas"]["TrialSetting"];
                };
            };
        };
        responses: {
            /** @description What would happen. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trial"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getDealUses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The uses. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DealUses"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listCodeBatches: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The batches of single-use codes, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        batches: components["schemas"]["CodeBatch"][];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    makeCodeBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CodeBatchRequest"];
            };
        };
        responses: {
            /** @description The batch is saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        /** @description One code repeats its deal over a whole cart. */
                        repeats: boolean;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    downloadCodeBatch: {
        parameters: {
            query: {
                batch: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file to save. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    startImport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its bytes, in base64. */
                    file: string;
                    choices: components["schemas"]["ImportChoices"];
                    /** @description Without it nothing is saved. */
                    draft?: boolean;
                };
            };
        };
        responses: {
            /** @description The import as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportRun"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getImport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The import as it stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportRun"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listPeople: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By email. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        people: components["schemas"]["Login"][];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    invitePerson: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    role: components["schemas"]["Role"];
                    store_ids?: string[];
                    group_ids?: string[];
                };
            };
        };
        responses: {
            /** @description How the link gets to them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handover"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    changeAccess: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    role: components["schemas"]["Role"];
                    store_ids?: string[];
                    group_ids?: string[];
                };
            };
        };
        responses: {
            /** @description How the link gets to them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handover"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    removePerson: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    sendLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How the link gets to them. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handover"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    resetAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                email: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listWorkplaces: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their names. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Workplaces"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        keys: components["schemas"]["TillKey"][];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    addKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    store_ids?: string[];
                    is_point_of_sale?: boolean;
                };
            };
        };
        responses: {
            /** @description Shown only this once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        key: string;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    removeKey: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    readHistory: {
        parameters: {
            query?: {
                /** @description Every word has to occur in who did it or in what they did. */
                search?: string;
                subject?: components["schemas"]["HistorySubject"];
                /** @description Only entries before this time. */
                until?: number;
                /** @description The `next` of the page before. */
                before?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryPage"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getReportChoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The choices. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportChoices"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getDashboard: {
        parameters: {
            query?: {
                /** @description With no store and no group, all of the caller's stores. */
                store?: string[];
                group?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dashboard. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Dashboard"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    readReport: {
        parameters: {
            query: {
                /** @description The first business day. */
                from: string;
                /** @description The last business day. */
                to: string;
                /** @description With no store and no group, all of the caller's stores. */
                store?: string[];
                group?: string[];
                /** @description One of the report's `breakdowns`; the first if left out. */
                by?: components["schemas"]["Breakdown"];
                /** @description How many rows to pass over. A reply holds at most 1000. */
                offset?: number;
            };
            header?: never;
            path: {
                name: components["schemas"]["ReportName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    checkPayments: {
        parameters: {
            query: {
                /** @description The first business day. */
                from: string;
                /** @description The last business day. */
                to: string;
                /** @description With no store and no group, all of the caller's stores. */
                store?: string[];
                group?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What was found. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentCheck"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    downloadReport: {
        parameters: {
            query: {
                /** @description The first business day. */
                from: string;
                /** @description The last business day. */
                to: string;
                /** @description With no store and no group, all of the caller's stores. */
                store?: string[];
                group?: string[];
                /** @description One of the report's `breakdowns`; the first if left out. */
                by?: components["schemas"]["Breakdown"];
            };
            header?: never;
            path: {
                name: components["schemas"]["ReportName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file to save. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listReportOrders: {
        parameters: {
            query: {
                /** @description The first business day. */
                from: string;
                /** @description The last business day. */
                to: string;
                /** @description With no store and no group, all of the caller's stores. */
                store?: string[];
                group?: string[];
                /** @description One of the report's `breakdowns`; the first if left out. */
                by?: components["schemas"]["Breakdown"];
                /** @description A row's `key`. Left out for the totals. */
                row?: string;
                /** @description A figure's `key`. Only the orders that add to it are listed. */
                column?: string;
                /** @description The `next` of the page before. */
                after?: string;
            };
            header?: never;
            path: {
                name: components["schemas"]["ReportName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportOrders"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    searchChain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description What meets every word. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CareResults"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    readCareOrder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CareOrder"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    refundForDiner: {
        parameters: {
            query?: never;
            header: {
                /** @description A repeat does nothing more, and succeeds. The key with another request answers 409. */
                "Idempotency-Key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CareRefund"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    resendReceipt: {
        parameters: {
            query?: never;
            header: {
                /** @description A repeat does nothing more, and succeeds. The key with another request answers 409. */
                "Idempotency-Key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    returnReward: {
        parameters: {
            query?: never;
            header: {
                /** @description A repeat does nothing more, and succeeds. The key with another request answers 409. */
                "Idempotency-Key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: string;
                    reason: components["schemas"]["CareReason"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    readDiner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The diner. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CareDiner"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    grantLoyalty: {
        parameters: {
            query?: never;
            header: {
                /** @description A repeat does nothing more, and succeeds. The key with another request answers 409. */
                "Idempotency-Key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Grant"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    exportDiner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their data. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    eraseDiner: {
        parameters: {
            query?: never;
            header: {
                /** @description A repeat does nothing more, and succeeds. The key with another request answers 409. */
                "Idempotency-Key": string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: components["schemas"]["CareReason"];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listPrinters: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The printers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Printers"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listStationCategories: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                storeId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the menu's order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        categories: string[];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    addPrinter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                storeId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PrinterStation"];
            };
        };
        responses: {
            /** @description Its secret is shown this once. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedPrinter"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    changePrinterStation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                storeId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PrinterStation"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    removePrinter: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                storeId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    printTestTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                storeId: string;
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listFailedMessages: {
        parameters: {
            query?: {
                channel?: components["schemas"]["MessageChannel"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The messages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        messages: components["schemas"]["FailedMessage"][];
                        total: number;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    resendMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: string[];
                };
            };
        };
        responses: {
            /** @description How many went back to the outbox. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    dismissMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: string[];
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, never>;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getReplay: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The replay, whose lists may be empty. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Replay"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What there is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    listBlockers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Empty where nothing does. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        blockers: {
                            subject: string;
                            text: string;
                        }[];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
}
