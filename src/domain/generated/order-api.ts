// Generated from openapi/order.yaml by `npm run generate`.

export interface paths {
    "/restaurants/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A store, with what it offers right now. */
        get: operations["getStore"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/restaurants/{id}/allowed_order_time": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The free slots of one calendar date, today by default. */
        get: operations["getOrderTimes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/restaurants/{id}/order_days": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today and the next 29 days, and whether an order for now is possible. */
        get: operations["getOrderDays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/restaurants/{id}/menu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The menu for a due time; without one, for the earliest order that the store can take. */
        get: operations["getMenu"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/restaurants/{id}/other_times": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The items that the menu for a due time leaves out, by their hours. */
        get: operations["getOtherTimes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/menuitems/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One item, with a store's prices and availability when the store is named. */
        get: operations["getMenuItem"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Opens an empty cart; takeout, for now, where the store offers that. */
        post: operations["createOrder"];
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
        /** An open cart, or a placed order given its token or its owner's login. */
        get: operations["getOrder"];
        put?: never;
        /** Sets the type, time and address. */
        post: operations["setOrderBasics"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/delivery_address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Checks an address against the store's zone. A failed check is a 200 with `error`. */
        post: operations["checkDeliveryAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/items/{lineId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Changes a line. Fields left out keep their value. */
        post: operations["updateItem"];
        delete: operations["removeItem"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/combos": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["addCombo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/combos/{comboId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["updateCombo"];
        delete: operations["removeCombo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/coupons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["applyCoupon"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/coupons/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["removeCoupon"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/rewards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Chooses one of the member's rewards. It is spent at submit, and only if it takes something off. */
        post: operations["applyReward"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/rewards/{rewardId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete: operations["removeReward"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/tip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A percent tip follows the subtotal; an amount stays as it is. */
        post: operations["setTip"];
        delete: operations["removeTip"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/validate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Says whether the order could be placed as it stands. */
        post: operations["validateOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/reorder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copies a placed order's lines into a cart at today's prices, and says what changed or is gone. */
        post: operations["reorder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/payment_session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the gateway's card form and wallets need to open. */
        post: operations["openPaymentSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Validates on current prices, charges and places the order.
         * @description `Idempotency-Key` is required, and a repeat with the same key answers with the same order.
         *     Refusals include 402 `card_declined`, 409 `total_changed` (with `total`), 409 `order_placed`, and
         *     409 `payment_pending`, after which the caller asks `attempts/{key}` and does not pay again.
         *     After 409 `challenge_required` (with `challenge`) the caller shows the bank's challenge, and then asks likewise.
         */
        post: operations["submitOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/attempts/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What became of the submit with that `Idempotency-Key`. While a challenge is open, the gateway is asked anew. */
        get: operations["getAttempt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/attempts/{key}/abandon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives up the attempt's challenge, if one is open. One that was passed meanwhile places the order. */
        post: operations["abandonAttempt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/incidents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A page was stuck or crashed. At most 32 kB, and 20 an hour from one address. A repeat of its `id` changes nothing. */
        post: operations["reportIncident"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Server-sent events; each message is the order, first as it stands and then as it changes. */
        get: operations["followOrder"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/arrival": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A curbside diner is outside. */
        post: operations["announceArrival"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/orders/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The diner cancels, which is possible until preparing starts. */
        post: operations["cancelOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in member's profile. */
        get: operations["getAccount"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's placed orders, newest first, 20 a page. */
        get: operations["getAccountOrders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/orders/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Adds orders that were placed as a guest to the member's account. One that has an owner, or another token, is passed over. */
        post: operations["claimOrders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/loyalty": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's points, stamps and rewards, with the latest of their history. */
        get: operations["getLoyalty"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/loyalty/birthday": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives the birthday, once. Another date is then refused with `birthday_given`. */
        post: operations["setBirthday"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/loyalty/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Links a plastic card by its PIN, and moves all that is on it to the member. A wrong number or PIN is `wrong_card`. */
        post: operations["linkCard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everything that is held about the member. */
        get: operations["getAccountData"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/account/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deletes the member and takes their details off their orders, whose tokens then open nothing. */
        post: operations["deleteAccount"];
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
        Problem: {
            /** @description A stable code to branch on. */
            error: string;
            /** @description A sentence for the diner. */
            display_message: string;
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
        LocalDate: string;
        /** @enum {string} */
        OrderType: "takeout" | "delivery";
        /**
         * @description `pickup` means `takeout`.
         * @enum {string}
         */
        RequestedOrderType: "takeout" | "pickup" | "delivery";
        /** @enum {string} */
        OrderingFor: "now" | "later";
        /**
         * @description Card, or pay in person.
         * @enum {string}
         */
        PaymentType: "cc" | "pip";
        /** @enum {string} */
        CardBrand: "visa" | "master" | "american_express" | "discover";
        /** @enum {string} */
        StatusCode: "open" | "received" | "preparing" | "ready" | "out_for_delivery" | "completed" | "cancelled";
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
        StoreTax: {
            name: string;
            /** @description Those of type `tax` make up the Tax line; others are listed by name. */
            type: string;
            percent: number;
            /** @description The tax classes covered; all items if there are none. `fee`, `delivery_fee` and `tip` are taxed only when named. */
            classes?: string[];
        };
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
        OrderTimes: {
            /** @description Minutes from midnight. */
            times: number[];
        };
        OrderDays: {
            days: {
                date: components["schemas"]["LocalDate"];
                available: boolean;
            }[];
            asap: {
                available: boolean;
                /** @description How long an order placed now would take. */
                minutes?: number;
            };
        };
        Price: {
            name: string;
            price: number;
            is_default?: boolean;
            calories?: number;
            sku?: string;
            plu?: string;
            upc?: string;
        };
        MenuOption: {
            name: string;
            price: number;
            /** @description By size; replaces `price`. */
            prices?: {
                [key: string]: number;
            };
            /** @description Offered with this size only. */
            size?: string;
            image?: string;
            is_default?: boolean;
            is_sold_out?: boolean;
            calories?: number;
            allergens?: string[];
            /** @description What a point of sale calls the option, as `plu` does. */
            sku?: string;
            plu?: string;
        };
        OptionGroup: {
            name: string;
            min: number;
            /** @description 0 is no limit. */
            max: number;
            quantities: boolean;
            multiselect: boolean;
            options: components["schemas"]["MenuOption"][];
        };
        PizzaGroup: {
            whole_group_name: string;
            left_group_name: string;
            right_group_name: string;
            allow_doubling: boolean;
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
        /** @description Over the sizes, the choices that have to be made and those that are preselected. On a menu's items, and on any combo. */
        CalorieRange: {
            min: number;
            max: number;
        };
        MenuItem: {
            id: string;
            name: string;
            description: string;
            /** @description Absolute URLs, or paths on the Forecourt server. */
            images: string[];
            category: string;
            /** @description The default size's price. */
            price: number;
            prices: components["schemas"]["Price"][];
            option_groups: components["schemas"]["OptionGroup"][];
            pizza_groups: components["schemas"]["PizzaGroup"][];
            /** @description Present on combos only. */
            item_slots?: components["schemas"]["ItemSlot"][];
            is_sold_out: boolean;
            tobacco: boolean;
            alcohol: boolean;
            enable_quantity: boolean;
            new: boolean;
            featured?: boolean;
            /** @description Its category's brand, as a store's `types` name it. */
            brand?: string;
            hours?: components["schemas"]["DayHours"];
            /** @description The first day for which it can be ordered. */
            starts?: components["schemas"]["LocalDate"];
            /** @description The last. */
            ends?: components["schemas"]["LocalDate"];
            /** @description Without its options. A size's own figure replaces it. */
            calories?: number;
            calorie_range?: components["schemas"]["CalorieRange"];
            allergens?: string[];
            dietary?: string[];
            /** @description `meal` when absent. */
            tax_class?: string;
            deposit?: number;
            requires_filter?: string;
            /**
             * @description The orders that may hold it. `both` when absent.
             * @enum {string}
             */
            order_type?: "takeout" | "delivery" | "both";
            /** @description What a till calls the item, as `plu` and `upc` do. A size may have its own. */
            sku?: string;
            plu?: string;
            upc?: string;
            /** @description Why the item cannot be had at the time asked. The menu leaves such items out. */
            unavailable?: components["schemas"]["Problem"];
        };
        MenuCategory: {
            name: string;
            items: components["schemas"]["MenuItem"][];
        };
        ServingPeriod: {
            /** @description The hours in words, such as `Served 5:00 AM – 11:00 AM`. */
            name: string;
            items: components["schemas"]["MenuItem"][];
            /** @description The first free slot that suits all these items, on the due date or in the week after it. */
            next?: {
                order_date: components["schemas"]["LocalDate"];
                eta: string;
            };
        };
        Menu: {
            menu: components["schemas"]["MenuCategory"][];
            /** @description The offers that need no code, run at that time, and can be filled from this menu. Missing where there are none. */
            deals?: components["schemas"]["MenuDeal"][];
        };
        MenuDeal: {
            id: string;
            name: string;
            description?: string;
            /** @description The small print, such as `Limit 1 per order`. */
            terms: string[];
            members_only?: boolean;
            order_type?: components["schemas"]["OrderType"];
            /** @description Empty for an offer on the whole order. */
            parts: {
                qty: number;
                item_ids: string[];
                /** @description Without it, any size. */
                sizes?: string[];
                /** @description Each unit has to be a different item. */
                distinct?: boolean;
            }[];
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
        ItemChange: {
            /** @description The line's item, which cannot change. */
            id?: string;
        } & components["schemas"]["ItemChoices"];
        ComboChoices: {
            /** @description One flat list, in order. */
            slots: components["schemas"]["ItemRequest"][];
            /** @description Always 1; add a combo again for a second. */
            quantity?: number;
        };
        ComboChange: {
            /** @description The combo's item, which cannot change. */
            id?: string;
        } & components["schemas"]["ComboChoices"];
        ComboRequest: {
            id: string;
        } & components["schemas"]["ComboChoices"];
        DeliveryAddress: {
            address?: string;
            address_line_2?: string | null;
            /** @description `address_line_2` under the name that an order gives it. */
            address2?: string | null;
            zip?: string;
        };
        BasicsRequest: {
            type?: components["schemas"]["RequestedOrderType"];
            ordering_for?: components["schemas"]["OrderingFor"];
            order_date?: string | null;
            /** @example 9:30 AM */
            eta?: string | null;
            /** @description Left out, the address last checked stands. */
            customer_address?: components["schemas"]["DeliveryAddress"] | (string | null);
            curbside?: ("true" | "false") | boolean;
        };
        AddressCheck: {
            /** @description Why the address fails. One that holds `check zip code` comes with a correction. */
            error?: string | null;
            code?: string;
            delivery_data?: {
                location: {
                    house: string;
                    street: string;
                    uzip: string;
                    formatted_address: string;
                };
                fee?: number;
                /** @description The courier service, where one has quoted the fee. */
                dsp?: string;
                delivery_exp_display?: string;
                delivery_exp_timestamp?: number;
            };
        };
        TipRequest: {
            percent?: number;
            amount?: number;
        };
        FieldAnswer: {
            name: string;
            value: string;
            label?: string;
        };
        /** @description Answers to the store's custom fields, by `form_name`. */
        FieldAnswers: {
            [key: string]: string;
        } | components["schemas"]["FieldAnswer"][];
        Validation: {
            valid: boolean;
            display_message: string;
            error?: string;
            line_id?: string;
        };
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
        /** @description Units of a line, or a combo. A line's units are numbered from 0, and those that paid most come first. */
        UnitRange: {
            line_id: string;
            first: number;
            quantity: number;
        };
        DroppedUnits: {
            line_id: string;
            first: number;
            quantity: number;
            name: string;
            /** @description What came off the total, with its taxes. */
            amount: number;
        };
        PersonalInfo: {
            fullName: string;
            phone: string;
            email: string;
        };
        BillingInfo: {
            address?: string;
            city?: string;
            state?: string;
            zip?: string;
            country?: string;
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
        Reorder: {
            order: components["schemas"]["Order"];
            /** @description `as_before` was asked for, and the store can take such an order now. */
            is_as_before?: boolean;
            changes: {
                name: string;
                /** @enum {string} */
                change: "price" | "fewer" | "notes" | "gone";
                display_message: string;
            }[];
        };
        PaymentSession: components["schemas"]["SpreedlySession"] | components["schemas"]["StripeSession"];
        StripeSession: {
            /** @enum {string} */
            gateway: "stripe";
            script_url: string;
            publishable_key: string;
            /**
             * @description Elements must be given the same.
             * @enum {string}
             */
            capture_method: "automatic";
            /** @description Elements must be given the same. */
            payment_method_types: string[];
            test_mode: boolean;
        };
        SpreedlySession: {
            /** @enum {string} */
            gateway: "spreedly";
            script_url: string;
            environment_key: string;
            nonce: string;
            timestamp: string;
            certificate_token: string;
            signature: string;
            test_mode: boolean;
            wallet?: {
                /** @enum {string} */
                environment: "TEST" | "PRODUCTION";
                merchant_id: string;
                merchant_name: string;
            };
        };
        SubmitRequest: {
            /** @enum {string} */
            type?: "PaymentInformation";
            paymentType?: components["schemas"]["PaymentType"];
            /** @description Spreedly's token for the card, or the id of Stripe's ConfirmationToken for a card or a wallet. */
            token?: string | null;
            /** @description Google Pay's token, in place of `token`. */
            wallet_token?: string;
            personalInfo: components["schemas"]["PersonalInfo"];
            billingInfo?: components["schemas"]["BillingInfo"] | null;
            fields?: components["schemas"]["FieldAnswers"];
            specialInstructions?: string;
            /** @description The diner has ticked the box for texts about this order, to `personalInfo.phone`. */
            textUpdates?: boolean;
            /** @description Required of members. */
            grant?: string | null;
            /** @description The total that the diner saw, with the tip. */
            expected_total: number;
        };
        Placement: {
            id: string;
            token: string;
        };
        /** @description A placement. It holds the order after `expand=order`, unless that could not be read. */
        Submitted: {
            id: string;
            token: string;
            order?: components["schemas"]["Order"];
        };
        Attempt: {
            /**
             * @description Nothing stays charged after `declined`, `failed` or `not_found`.
             * @enum {string}
             */
            state: "pending" | "placed" | "declined" | "failed" | "not_found";
            token?: string;
            error?: string;
            display_message?: string;
            challenge?: components["schemas"]["Challenge"];
        };
        /** @description The card's bank wants to hear from the diner (3-D Secure). The attempt is `pending` meanwhile. */
        Challenge: {
            /** @description For Stripe's `handleNextAction`. */
            client_secret: string;
        };
        Profile: {
            id: string;
            first_name: string;
            last_name: string;
            name?: string;
            email: string;
            phones: string[];
            addresses: {
                address: string;
                zip: string;
            }[];
            printed_card_number: string;
            /** @description The programme's name, where the chain has one. */
            loyalty_programme?: string;
            email_consent?: boolean;
            sms_consent?: boolean;
        };
        OrderHistory: {
            orders: {
                order: components["schemas"]["Order"];
                token: string;
            }[];
            more: boolean;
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
        Birthday: {
            month: number;
            day: number;
        };
        Expiring: {
            amount: number;
            /** @description The last day on which they can be used. */
            date: components["schemas"]["LocalDate"];
        };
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
        Loyalty: components["schemas"]["Standing"] & {
            /** @description The number that a till scans. */
            card: string;
            /** @description The last four characters of each plastic card. */
            linked_cards: string[];
            /** @description The programme's terms, a sentence each. */
            ways_to_earn: string[];
            /** @description Points, soonest first. */
            expiring: components["schemas"]["Expiring"][];
            birthday?: components["schemas"]["Birthday"];
            /** @description The name of what a birthday brings. */
            birthday_reward?: string;
            /** @description Newest first. */
            history: components["schemas"]["LoyaltyEvent"][];
            /** @description Present where there is older history. */
            history_before?: number;
        };
    };
    responses: {
        /** @description The order. */
        CurrentOrder: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Order"];
            };
        };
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
    parameters: {
        Id: string;
        /** @description A placed order's token. */
        Token: string;
        /** @description Any string. A repeated request with the same key changes nothing twice. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Problem = components['schemas']['Problem'];
export type RefusalBody = components['schemas']['RefusalBody'];
export type LocalDate = components['schemas']['LocalDate'];
export type OrderType = components['schemas']['OrderType'];
export type RequestedOrderType = components['schemas']['RequestedOrderType'];
export type OrderingFor = components['schemas']['OrderingFor'];
export type PaymentType = components['schemas']['PaymentType'];
export type CardBrand = components['schemas']['CardBrand'];
export type StatusCode = components['schemas']['StatusCode'];
export type UnixMilliseconds = components['schemas']['UnixMilliseconds'];
export type StepName = components['schemas']['StepName'];
export type RecordedStep = components['schemas']['RecordedStep'];
export type IncidentReport = components['schemas']['IncidentReport'];
export type DayHours = components['schemas']['DayHours'];
export type WeekHours = components['schemas']['WeekHours'];
export type StoreTax = components['schemas']['StoreTax'];
export type TipRules = components['schemas']['TipRules'];
export type CustomField = components['schemas']['CustomField'];
export type StoreProfile = components['schemas']['StoreProfile'];
export type Store = components['schemas']['Store'];
export type OrderTimes = components['schemas']['OrderTimes'];
export type OrderDays = components['schemas']['OrderDays'];
export type Price = components['schemas']['Price'];
export type MenuOption = components['schemas']['MenuOption'];
export type OptionGroup = components['schemas']['OptionGroup'];
export type PizzaGroup = components['schemas']['PizzaGroup'];
export type SlotChoice = components['schemas']['SlotChoice'];
export type ItemSlot = components['schemas']['ItemSlot'];
export type CalorieRange = components['schemas']['CalorieRange'];
export type MenuItem = components['schemas']['MenuItem'];
export type MenuCategory = components['schemas']['MenuCategory'];
export type ServingPeriod = components['schemas']['ServingPeriod'];
export type Menu = components['schemas']['Menu'];
export type MenuDeal = components['schemas']['MenuDeal'];
export type OptionPick = components['schemas']['OptionPick'];
export type OptionPicks = components['schemas']['OptionPicks'];
export type ItemChoices = components['schemas']['ItemChoices'];
export type ItemRequest = components['schemas']['ItemRequest'];
export type ItemChange = components['schemas']['ItemChange'];
export type ComboChoices = components['schemas']['ComboChoices'];
export type ComboChange = components['schemas']['ComboChange'];
export type ComboRequest = components['schemas']['ComboRequest'];
export type DeliveryAddress = components['schemas']['DeliveryAddress'];
export type BasicsRequest = components['schemas']['BasicsRequest'];
export type AddressCheck = components['schemas']['AddressCheck'];
export type TipRequest = components['schemas']['TipRequest'];
export type FieldAnswer = components['schemas']['FieldAnswer'];
export type FieldAnswers = components['schemas']['FieldAnswers'];
export type Validation = components['schemas']['Validation'];
export type LineOption = components['schemas']['LineOption'];
export type OrderLine = components['schemas']['OrderLine'];
export type OrderCombo = components['schemas']['OrderCombo'];
export type ActiveTax = components['schemas']['ActiveTax'];
export type ActiveCoupon = components['schemas']['ActiveCoupon'];
export type ActiveOffer = components['schemas']['ActiveOffer'];
export type LapsedOffer = components['schemas']['LapsedOffer'];
export type OfferHint = components['schemas']['OfferHint'];
export type Suggestion = components['schemas']['Suggestion'];
export type UnitRange = components['schemas']['UnitRange'];
export type DroppedUnits = components['schemas']['DroppedUnits'];
export type PersonalInfo = components['schemas']['PersonalInfo'];
export type BillingInfo = components['schemas']['BillingInfo'];
export type OrderRefund = components['schemas']['OrderRefund'];
export type OrderCourier = components['schemas']['OrderCourier'];
export type Order = components['schemas']['Order'];
export type Reorder = components['schemas']['Reorder'];
export type PaymentSession = components['schemas']['PaymentSession'];
export type StripeSession = components['schemas']['StripeSession'];
export type SpreedlySession = components['schemas']['SpreedlySession'];
export type SubmitRequest = components['schemas']['SubmitRequest'];
export type Placement = components['schemas']['Placement'];
export type Submitted = components['schemas']['Submitted'];
export type Attempt = components['schemas']['Attempt'];
export type Challenge = components['schemas']['Challenge'];
export type Profile = components['schemas']['Profile'];
export type OrderHistory = components['schemas']['OrderHistory'];
export type OrderLoyalty = components['schemas']['OrderLoyalty'];
export type EarnedStamps = components['schemas']['EarnedStamps'];
export type CartReward = components['schemas']['CartReward'];
export type Birthday = components['schemas']['Birthday'];
export type Expiring = components['schemas']['Expiring'];
export type MemberClub = components['schemas']['MemberClub'];
export type MemberReward = components['schemas']['MemberReward'];
export type Standing = components['schemas']['Standing'];
export type LoyaltyEvent = components['schemas']['LoyaltyEvent'];
export type Loyalty = components['schemas']['Loyalty'];
export type ResponseCurrentOrder = components['responses']['CurrentOrder'];
export type ResponseRefused = components['responses']['Refused'];
export type ParameterId = components['parameters']['Id'];
export type ParameterToken = components['parameters']['Token'];
export type ParameterIdempotencyKey = components['parameters']['IdempotencyKey'];
export type $defs = Record<string, never>;
export interface operations {
    getStore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The store. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Store"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getOrderTimes: {
        parameters: {
            query?: {
                type?: components["schemas"]["RequestedOrderType"];
                date?: components["schemas"]["LocalDate"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The slots. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderTimes"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getOrderDays: {
        parameters: {
            query?: {
                type?: components["schemas"]["RequestedOrderType"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OrderDays"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getMenu: {
        parameters: {
            query?: {
                order_date?: string;
                eta?: string;
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The menu. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Menu"];
                };
            };
            /** @description The menu with that ETag is still current. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Refused"];
        };
    };
    getOtherTimes: {
        parameters: {
            query?: {
                order_date?: string;
                eta?: string;
                type?: components["schemas"]["RequestedOrderType"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The items. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        periods: components["schemas"]["ServingPeriod"][];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getMenuItem: {
        parameters: {
            query?: {
                restaurant_id?: string;
                order_date?: string;
                eta?: string;
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The item. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MenuItem"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    createOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    restaurant_id: string;
                    app?: string;
                    source?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    getOrder: {
        parameters: {
            query?: {
                /** @description A placed order's token. */
                token?: components["parameters"]["Token"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    setOrderBasics: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BasicsRequest"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    checkDeliveryAddress: {
        parameters: {
            query?: {
                /** @description Leaves the cart's own address as it is. */
                check_only?: boolean;
            };
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeliveryAddress"];
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddressCheck"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    addItem: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ItemRequest"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    updateItem: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                lineId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ItemChange"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    removeItem: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                lineId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    addCombo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ComboRequest"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    updateCombo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                comboId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ComboChange"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    removeCombo: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                comboId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    applyCoupon: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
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
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    removeCoupon: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    applyReward: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: string;
                };
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    removeReward: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
                rewardId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    setTip: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TipRequest"];
            };
        };
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    removeTip: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    validateOrder: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    fields?: components["schemas"]["FieldAnswers"];
                };
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Validation"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    reorder: {
        parameters: {
            query?: {
                /** @description A placed order's token. */
                token?: components["parameters"]["Token"];
            };
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description An open cart at the same store; without one a new cart is made. */
                    cart_id?: string;
                    /** @description An empty cart also gets the order's type and address, for as soon as possible. */
                    as_before?: boolean;
                };
            };
        };
        responses: {
            /** @description The cart. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reorder"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    openPaymentSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentSession"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    submitOrder: {
        parameters: {
            query?: {
                /** @description Asks for the placed order too. */
                expand?: "order";
            };
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubmitRequest"];
            };
        };
        responses: {
            /** @description The placed order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Submitted"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getAttempt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The attempt. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attempt"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    abandonAttempt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The attempt. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attempt"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    reportIncident: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IncidentReport"];
            };
        };
        responses: {
            /** @description It is kept. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        reference: string;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    followOrder: {
        parameters: {
            query?: {
                /** @description A placed order's token. */
                token?: components["parameters"]["Token"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The stream. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    announceArrival: {
        parameters: {
            query?: {
                /** @description A placed order's token. */
                token?: components["parameters"]["Token"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    cancelOrder: {
        parameters: {
            query?: {
                /** @description A placed order's token. */
                token?: components["parameters"]["Token"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CurrentOrder"];
            default: components["responses"]["Refused"];
        };
    };
    getAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getAccountOrders: {
        parameters: {
            query?: {
                page?: number;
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
                    "application/json": components["schemas"]["OrderHistory"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    claimOrders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    orders: components["schemas"]["Placement"][];
                };
            };
        };
        responses: {
            /** @description The ids of those that are now the member's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        claimed: string[];
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getLoyalty: {
        parameters: {
            query?: {
                /** @description An answer's `history_before`. */
                before?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The member's standing. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loyalty"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    setBirthday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Birthday"];
            };
        };
        responses: {
            /** @description The member's standing. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loyalty"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    linkCard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    card: string;
                    pin: string;
                };
            };
        };
        responses: {
            /** @description The member's standing. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Loyalty"];
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    getAccountData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The data. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        profile: components["schemas"]["Profile"];
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any string. A repeated request with the same key changes nothing twice. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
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
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        deleted: boolean;
                    };
                };
            };
            default: components["responses"]["Refused"];
        };
    };
}
