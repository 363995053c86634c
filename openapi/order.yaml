openapi: 3.1.0
info:
  title: Forecourt order API
  version: '24.2'
  description: |
    Stores, menus, carts, payment and order status.

    Money is a JSON number of dollars. Dates are `YYYY-MM-DD` and times of day are in the store's zone.
    The browser adds the query parameters `key`, `provider_env`, `guest_id`, `merchant_id` and `provider`
    to its calls; only `key` is checked, and only when the server has one set. A member's token goes in
    `Authorization: Bearer`, or in the `access_token` query parameter.
servers:
  - url: /api/v1
paths:
  /restaurants/{id}:
    get:
      operationId: getStore
      summary: A store, with what it offers right now.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { description: The store., content: { application/json: { schema: { $ref: '#/components/schemas/Store' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /restaurants/{id}/allowed_order_time:
    get:
      operationId: getOrderTimes
      summary: The free slots of one calendar date, today by default.
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: type, in: query, schema: { $ref: '#/components/schemas/RequestedOrderType' } }
        - { name: date, in: query, schema: { $ref: '#/components/schemas/LocalDate' } }
      responses:
        '200': { description: The slots., content: { application/json: { schema: { $ref: '#/components/schemas/OrderTimes' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /restaurants/{id}/order_days:
    get:
      operationId: getOrderDays
      summary: Today and the next 29 days, and whether an order for now is possible.
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: type, in: query, schema: { $ref: '#/components/schemas/RequestedOrderType' } }
      responses:
        '200': { description: The days., content: { application/json: { schema: { $ref: '#/components/schemas/OrderDays' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /restaurants/{id}/menu:
    get:
      operationId: getMenu
      summary: The menu for a due time; without one, for the earliest order that the store can take.
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: order_date, in: query, schema: { type: string, maxLength: 10 } }
        - { name: eta, in: query, schema: { type: string, maxLength: 12 } }
      responses:
        '200': { description: The menu., content: { application/json: { schema: { $ref: '#/components/schemas/Menu' } } } }
        '304': { description: The menu with that ETag is still current. }
        default: { $ref: '#/components/responses/Refused' }
  /restaurants/{id}/other_times:
    get:
      operationId: getOtherTimes
      summary: The items that the menu for a due time leaves out, by their hours.
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: order_date, in: query, schema: { type: string, maxLength: 10 } }
        - { name: eta, in: query, schema: { type: string, maxLength: 12 } }
        - { name: type, in: query, schema: { $ref: '#/components/schemas/RequestedOrderType' } }
      responses:
        '200':
          description: The items.
          content:
            application/json:
              schema:
                type: object
                required: [periods]
                properties: { periods: { type: array, items: { $ref: '#/components/schemas/ServingPeriod' } } }
        default: { $ref: '#/components/responses/Refused' }
  /menuitems/{id}:
    get:
      operationId: getMenuItem
      summary: One item, with a store's prices and availability when the store is named.
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: restaurant_id, in: query, schema: { type: string, maxLength: 200 } }
        - { name: order_date, in: query, schema: { type: string, maxLength: 10 } }
        - { name: eta, in: query, schema: { type: string, maxLength: 12 } }
      responses:
        '200': { description: The item., content: { application/json: { schema: { $ref: '#/components/schemas/MenuItem' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders:
    post:
      operationId: createOrder
      summary: Opens an empty cart; takeout, for now, where the store offers that.
      parameters: [{ $ref: '#/components/parameters/IdempotencyKey' }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [restaurant_id]
              properties:
                restaurant_id: { type: string, maxLength: 200 }
                app: { type: string, maxLength: 50 }
                source: { type: string, maxLength: 50 }
      responses: &answersOrder
        '200': { $ref: '#/components/responses/CurrentOrder' }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}:
    get:
      operationId: getOrder
      summary: An open cart, or a placed order given its token or its owner's login.
      parameters: [{ $ref: '#/components/parameters/Id' }, { $ref: '#/components/parameters/Token' }]
      responses: *answersOrder
    post:
      operationId: setOrderBasics
      summary: Sets the type, time and address.
      parameters: &editsOrder
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/BasicsRequest' } } } }
      responses: *answersOrder
  /orders/{id}/delivery_address:
    post:
      operationId: checkDeliveryAddress
      summary: Checks an address against the store's zone. A failed check is a 200 with `error`.
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
        - { name: check_only, in: query, description: Leaves the cart's own address as it is., schema: { type: boolean } }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/DeliveryAddress' } } } }
      responses:
        '200': { description: The verdict., content: { application/json: { schema: { $ref: '#/components/schemas/AddressCheck' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/items:
    post:
      operationId: addItem
      parameters: *editsOrder
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ItemRequest' } } } }
      responses: *answersOrder
  /orders/{id}/items/{lineId}:
    post:
      operationId: updateItem
      summary: Changes a line. Fields left out keep their value.
      parameters: &editsLine
        - $ref: '#/components/parameters/Id'
        - { name: lineId, in: path, required: true, schema: { type: string } }
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ItemChange' } } } }
      responses: *answersOrder
    delete:
      operationId: removeItem
      parameters: *editsLine
      responses: *answersOrder
  /orders/{id}/combos:
    post:
      operationId: addCombo
      parameters: *editsOrder
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ComboRequest' } } } }
      responses: *answersOrder
  /orders/{id}/combos/{comboId}:
    post:
      operationId: updateCombo
      parameters: &editsCombo
        - $ref: '#/components/parameters/Id'
        - { name: comboId, in: path, required: true, schema: { type: string } }
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/ComboChange' } } } }
      responses: *answersOrder
    delete:
      operationId: removeCombo
      parameters: *editsCombo
      responses: *answersOrder
  /orders/{id}/coupons:
    post:
      operationId: applyCoupon
      parameters: *editsOrder
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [code], properties: { code: { type: string, maxLength: 100 } } }
      responses: *answersOrder
  /orders/{id}/coupons/{code}:
    delete:
      operationId: removeCoupon
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: code, in: path, required: true, schema: { type: string } }
        - $ref: '#/components/parameters/IdempotencyKey'
      responses: *answersOrder
  /orders/{id}/rewards:
    post:
      operationId: applyReward
      summary: Chooses one of the member's rewards. It is spent at submit, and only if it takes something off.
      parameters: *editsOrder
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [id], properties: { id: { type: string, maxLength: 100 } } }
      responses: *answersOrder
  /orders/{id}/rewards/{rewardId}:
    delete:
      operationId: removeReward
      parameters:
        - $ref: '#/components/parameters/Id'
        - { name: rewardId, in: path, required: true, schema: { type: string } }
        - $ref: '#/components/parameters/IdempotencyKey'
      responses: *answersOrder
  /orders/{id}/tip:
    post:
      operationId: setTip
      summary: A percent tip follows the subtotal; an amount stays as it is.
      parameters: *editsOrder
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/TipRequest' } } } }
      responses: *answersOrder
    delete:
      operationId: removeTip
      parameters: *editsOrder
      responses: *answersOrder
  /orders/{id}/validate:
    post:
      operationId: validateOrder
      summary: Says whether the order could be placed as it stands.
      parameters: *editsOrder
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { fields: { $ref: '#/components/schemas/FieldAnswers' } } }
      responses:
        '200': { description: The verdict., content: { application/json: { schema: { $ref: '#/components/schemas/Validation' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/reorder:
    post:
      operationId: reorder
      summary: Copies a placed order's lines into a cart at today's prices, and says what changed or is gone.
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/Token'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                cart_id: { type: string, maxLength: 200, description: An open cart at the same store; without one a new cart is made. }
                as_before: { type: boolean, description: "An empty cart also gets the order's type and address, for as soon as possible." }
      responses:
        '200': { description: The cart., content: { application/json: { schema: { $ref: '#/components/schemas/Reorder' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/payment_session:
    post:
      operationId: openPaymentSession
      summary: What the gateway's card form and wallets need to open.
      parameters: [{ $ref: '#/components/parameters/Id' }]
      responses:
        '200': { description: The session., content: { application/json: { schema: { $ref: '#/components/schemas/PaymentSession' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/submit:
    post:
      operationId: submitOrder
      summary: Validates on current prices, charges and places the order.
      description: |
        `Idempotency-Key` is required, and a repeat with the same key answers with the same order.
        Refusals include 402 `card_declined`, 409 `total_changed` (with `total`), 409 `order_placed`, and
        409 `payment_pending`, after which the caller asks `attempts/{key}` and does not pay again.
        After 409 `challenge_required` (with `challenge`) the caller shows the bank's challenge, and then asks likewise.
      parameters:
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/IdempotencyKey'
        - { name: expand, in: query, description: 'Asks for the placed order too.', schema: { type: string, enum: [order] } }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/SubmitRequest' } } } }
      responses:
        '200': { description: The placed order., content: { application/json: { schema: { $ref: '#/components/schemas/Submitted' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/attempts/{key}:
    get:
      operationId: getAttempt
      summary: What became of the submit with that `Idempotency-Key`. While a challenge is open, the gateway is asked anew.
      parameters: &namesAttempt
        - $ref: '#/components/parameters/Id'
        - { name: key, in: path, required: true, schema: { type: string } }
      responses:
        '200': { description: The attempt., content: { application/json: { schema: { $ref: '#/components/schemas/Attempt' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/attempts/{key}/abandon:
    post:
      operationId: abandonAttempt
      summary: Gives up the attempt's challenge, if one is open. One that was passed meanwhile places the order.
      parameters: *namesAttempt
      responses:
        '200': { description: The attempt., content: { application/json: { schema: { $ref: '#/components/schemas/Attempt' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /incidents:
    post:
      operationId: reportIncident
      summary: A page was stuck or crashed. At most 32 kB, and 20 an hour from one address. A repeat of its `id` changes nothing.
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/IncidentReport' } } } }
      responses:
        '200':
          description: It is kept.
          content: { application/json: { schema: { type: object, required: [reference], properties: { reference: { type: string } } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/events:
    get:
      operationId: followOrder
      summary: Server-sent events; each message is the order, first as it stands and then as it changes.
      parameters: &opensPlacedOrder
        - $ref: '#/components/parameters/Id'
        - $ref: '#/components/parameters/Token'
      responses:
        '200': { description: The stream., content: { text/event-stream: { schema: { type: string } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/arrival:
    post:
      operationId: announceArrival
      summary: A curbside diner is outside.
      parameters: *opensPlacedOrder
      responses: *answersOrder
  /orders/{id}/cancel:
    post:
      operationId: cancelOrder
      summary: The diner cancels, which is possible until preparing starts.
      parameters: *opensPlacedOrder
      responses: *answersOrder
  /account:
    get:
      operationId: getAccount
      summary: The signed-in member's profile.
      responses:
        '200': { description: The profile., content: { application/json: { schema: { $ref: '#/components/schemas/Profile' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /account/orders:
    get:
      operationId: getAccountOrders
      summary: The member's placed orders, newest first, 20 a page.
      parameters: [{ name: page, in: query, schema: { type: integer, minimum: 1, maximum: 10000 } }]
      responses:
        '200': { description: A page., content: { application/json: { schema: { $ref: '#/components/schemas/OrderHistory' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /account/orders/claim:
    post:
      operationId: claimOrders
      summary: Adds orders that were placed as a guest to the member's account. One that has an owner, or another token, is passed over.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [orders]
              properties: { orders: { type: array, maxItems: 20, items: { $ref: '#/components/schemas/Placement' } } }
      responses:
        '200':
          description: The ids of those that are now the member's.
          content: { application/json: { schema: { type: object, required: [claimed], properties: { claimed: { type: array, items: { type: string } } } } } }
        default: { $ref: '#/components/responses/Refused' }
  /account/loyalty:
    get:
      operationId: getLoyalty
      summary: The member's points, stamps and rewards, with the latest of their history.
      parameters: [{ name: before, in: query, description: An answer's `history_before`., schema: { type: integer, minimum: 1, maximum: 1000000000 } }]
      responses: &answersLoyalty
        '200': { description: The member's standing., content: { application/json: { schema: { $ref: '#/components/schemas/Loyalty' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /account/loyalty/birthday:
    post:
      operationId: setBirthday
      summary: Gives the birthday, once. Another date is then refused with `birthday_given`.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/Birthday' } } }
      responses: *answersLoyalty
  /account/loyalty/cards:
    post:
      operationId: linkCard
      summary: Links a plastic card by its PIN, and moves all that is on it to the member. A wrong number or PIN is `wrong_card`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [card, pin]
              properties: { card: { type: string, maxLength: 100 }, pin: { type: string, maxLength: 100 } }
      responses: *answersLoyalty
  /account/data:
    get:
      operationId: getAccountData
      summary: Everything that is held about the member.
      responses:
        '200':
          description: The data.
          content:
            application/json:
              schema:
                type: object
                required: [profile]
                properties: { profile: { $ref: '#/components/schemas/Profile' } }
                additionalProperties: true
        default: { $ref: '#/components/responses/Refused' }
  /account/delete:
    post:
      operationId: deleteAccount
      summary: Deletes the member and takes their details off their orders, whose tokens then open nothing.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [current_password], properties: { current_password: { type: string, maxLength: 1000 } } }
      responses:
        '200':
          description: Done.
          content: { application/json: { schema: { type: object, required: [deleted], properties: { deleted: { type: boolean } } } } }
        default: { $ref: '#/components/responses/Refused' }

components:
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    Token: { name: token, in: query, description: A placed order's token., schema: { type: string, maxLength: 200 } }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Any string. A repeated request with the same key changes nothing twice.
      schema: { type: string, maxLength: 1000 }
  responses:
    CurrentOrder: { description: The order., content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } }
    Refused: { description: A refusal., content: { application/json: { schema: { $ref: '#/components/schemas/RefusalBody' } } } }
  schemas:
    Problem:
      type: object
      required: [error, display_message]
      properties:
        error: { type: string, description: A stable code to branch on. }
        display_message: { type: string, description: A sentence for the diner. }
    RefusalBody:
      allOf:
        - $ref: '#/components/schemas/Problem'
        - type: object
          properties:
            field_errors: { type: object, additionalProperties: { type: string } }
            line_id: { type: string, description: The line or combo at fault. }
            total: { type: number, description: "The current total with the tip, on `total_changed`." }
            challenge: { $ref: '#/components/schemas/Challenge' }
    LocalDate: { type: string, pattern: '^\d{4}-\d{2}-\d{2}$' }
    OrderType: { type: string, enum: [takeout, delivery] }
    RequestedOrderType: { type: string, enum: [takeout, pickup, delivery], description: '`pickup` means `takeout`.' }
    OrderingFor: { type: string, enum: [now, later] }
    PaymentType: { type: string, enum: [cc, pip], description: "Card, or pay in person." }
    CardBrand: { type: string, enum: [visa, master, american_express, discover] }
    StatusCode: { type: string, enum: [open, received, preparing, ready, out_for_delivery, completed, cancelled] }

    UnixMilliseconds: { type: integer, minimum: 0, maximum: 100000000000000 }
    StepName: { type: string, pattern: '^[\w.:*-]{1,160}$' }
    RecordedStep:
      type: object
      description: An event that a chart has handled, or, without `chart`, a call that has ended.
      required: [at, event]
      additionalProperties: false
      properties:
        at: { $ref: '#/components/schemas/UnixMilliseconds' }
        chart: { $ref: '#/components/schemas/StepName' }
        event: { type: string, pattern: '^([\w.:*-]{1,160}|[A-Z]{3,6} /[\w/{}.-]{0,150})$', description: "The event's type, or the call's method and route." }
        states: { type: array, maxItems: 20, items: { $ref: '#/components/schemas/StepName' }, description: The innermost states that it led to. }
        status: { type: integer, minimum: 0, maximum: 999, description: Of the reply or the refusal; 0 where no reply came. }
        code: { type: string, pattern: '^\w{1,40}$', description: The refusal's. }
        request: { type: string, pattern: '^[\w-]{1,64}$', description: "The reply's `X-Request-Id`; of a repeated call, the last." }
        times: { type: integer, minimum: 2, description: "How often it happened, where repeats were folded into it." }
        until: { $ref: '#/components/schemas/UnixMilliseconds' }
    IncidentReport:
      type: object
      required: [id, reference, kind, at, release, steps]
      additionalProperties: false
      properties:
        id: { type: string, pattern: '^[\w-]{1,64}$' }
        reference: { type: string, pattern: '^[\dA-F]{8}$', description: What the diner was shown. }
        kind: { type: string, enum: [stuck, crash] }
        at: { $ref: '#/components/schemas/UnixMilliseconds' }
        sent_at: { $ref: '#/components/schemas/UnixMilliseconds' }
        release: { type: string, pattern: '^[\w.+-]{1,64}$' }
        busy: { type: array, maxItems: 50, items: { $ref: '#/components/schemas/StepName' }, description: The charts that were stuck. }
        error: { type: string, pattern: '^\w{1,60}$', description: "The name of the error's class. Its message may be personal, and is left out." }
        frames: { type: array, maxItems: 10, items: { $ref: '#/components/schemas/StepName' }, description: "Where it was thrown, as `file:line:column`." }
        steps: { type: array, maxItems: 100, items: { $ref: '#/components/schemas/RecordedStep' } }

    DayHours:
      type: string
      description: '`closed`, or ranges such as `06:00-14:00,17:00-02:00`. An end before its start is on the next day; `00:00-24:00` is all day.'
    WeekHours:
      type: object
      required: [mon, tue, wed, thu, fri, sat, sun]
      properties:
        mon: { $ref: '#/components/schemas/DayHours' }
        tue: { $ref: '#/components/schemas/DayHours' }
        wed: { $ref: '#/components/schemas/DayHours' }
        thu: { $ref: '#/components/schemas/DayHours' }
        fri: { $ref: '#/components/schemas/DayHours' }
        sat: { $ref: '#/components/schemas/DayHours' }
        sun: { $ref: '#/components/schemas/DayHours' }
    StoreTax:
      type: object
      required: [name, type, percent]
      properties:
        name: { type: string }
        type: { type: string, description: Those of type `tax` make up the Tax line; others are listed by name. }
        percent: { type: number }
        classes:
          type: array
          items: { type: string }
          description: The tax classes covered; all items if there are none. `fee`, `delivery_fee` and `tip` are taxed only when named.
    TipRules:
      type: object
      required: [allowed, allowed_payment_types, percents]
      properties:
        allowed: { type: boolean }
        allowed_payment_types: { type: array, items: { $ref: '#/components/schemas/PaymentType' } }
        percents: { type: array, items: { type: number } }
        default_percent: { type: number }
        max_value: { type: number }
    CustomField:
      type: object
      required: [form_name, label, type, required, order_type]
      properties:
        form_name: { type: string }
        label: { type: string }
        type: { type: string, enum: [text, textarea, select] }
        options: { type: array, items: { type: string } }
        default_option: { type: string }
        required: { type: boolean }
        character_limit: { type: integer }
        help_text: { type: string }
        order_type: { type: string, enum: [takeout, curbside, delivery, both], description: Takeout includes curbside. }
    StoreProfile:
      description: A store as it is imported.
      type: object
      required:
        [id, name, address, city, state, zip, phone, lat, long, tz, hours, closed_dates, filters, accepting_orders, takeout,
         curbside, delivery, delivery_zips, delivery_fee, fee, taxes, lead_minutes, slot_minutes, allowed_payment_types,
         cards, tips, allow_notes, fields]
      properties:
        id: { type: string }
        name: { type: string }
        address: { type: string }
        city: { type: string }
        state: { type: string }
        zip: { type: string }
        phone: { type: string, description: Empty when unknown. }
        lat: { type: number }
        long: { type: number }
        approximate: { type: boolean, description: The store is placed at the centre of its zip or town. }
        tz: { type: string }
        hours: { $ref: '#/components/schemas/WeekHours' }
        closed_dates: { type: array, items: { $ref: '#/components/schemas/LocalDate' } }
        special_hours:
          type: object
          additionalProperties: { $ref: '#/components/schemas/DayHours' }
          description: By date, the hours that replace that day's usual ones. A closed date stays closed.
        delivery_hours:
          $ref: '#/components/schemas/WeekHours'
          description: The store delivers only in these, and only while it is open.
        kitchen_hours:
          type: object
          additionalProperties: { $ref: '#/components/schemas/WeekHours' }
          description: By the filter of a brand's kitchen. An item that requires the filter is served only in these.
        opening_status: { type: string, enum: [open, temporarily_closed, permanently_closed] }
        filters: { type: array, items: { type: string } }
        accepting_orders: { type: boolean }
        offline_message: { type: string }
        takeout: { type: boolean }
        takeout_label: { type: string }
        curbside:
          type: object
          required: [en]
          properties:
            en: { type: boolean }
            label_text: { type: string }
            label_help_text: { type: string }
            pick_up_instructions: { type: string }
        delivery: { type: boolean }
        delivery_label: { type: string }
        delivery_zips: { type: array, items: { type: string } }
        delivery_fee: { type: number }
        delivery_zip_fees:
          description: Replaces `delivery_fee` in these zips.
          type: array
          items: { type: object, required: [zip, fee], properties: { zip: { type: string }, fee: { type: number } } }
        delivery_minimum: { type: number, description: The least subtotal that is delivered. }
        delivery_free_above: { type: number, description: "From this subtotal on, delivery is free." }
        courier:
          description: The chain's courier service takes this store's deliveries.
          type: object
          required: [en, fee_policy]
          properties:
            en: { type: boolean }
            fee_policy:
              type: string
              enum: [pass_on, cap, own]
              description: "What the diner pays: the courier's fee, the lower of that and the store's own, or the store's own."
            pickup_notes: { type: string, description: For the courier. Diners are not sent it. }
        delivery_lead_minutes: { type: integer, description: Replaces `lead_minutes` for deliveries. }
        dsp:
          description: A named provider delivers, and its fee is a quote that expires.
          type: object
          required: [name, quote_minutes]
          properties: { name: { type: string }, quote_minutes: { type: integer } }
        fee: { type: number, description: The convenience fee. }
        taxes: { type: array, items: { $ref: '#/components/schemas/StoreTax' } }
        day_starts: { type: string, description: 'When the business day of its reports begins, as `HH:MM`; `04:00` if left out.' }
        lead_minutes: { type: integer }
        slot_minutes: { type: integer }
        slot_capacity: { type: integer }
        max_amount: { type: number }
        allowed_payment_types: { type: array, items: { $ref: '#/components/schemas/PaymentType' } }
        cards: { type: array, items: { $ref: '#/components/schemas/CardBrand' } }
        billing_address: { type: boolean }
        billing_city: { type: boolean }
        billing_state: { type: boolean }
        billing_zip: { type: boolean }
        billing_country: { type: boolean }
        tips: { $ref: '#/components/schemas/TipRules' }
        allow_notes: { type: boolean }
        notes_label: { type: string }
        notes_limit: { type: integer }
        fields: { type: array, items: { $ref: '#/components/schemas/CustomField' } }
        menu_alert_title: { type: string }
        menu_alert_text: { type: string }
        alcohol_warning_title: { type: string }
        alcohol_warning_text: { type: string }
        tobacco_warning_text: { type: string }
        sale_hours:
          type: object
          properties:
            alcohol: { $ref: '#/components/schemas/WeekHours' }
            tobacco: { $ref: '#/components/schemas/WeekHours' }
        deliver_alcohol: { type: boolean }
        deliver_tobacco: { type: boolean }
        discount_alcohol: { type: boolean }
        discount_tobacco: { type: boolean }
    Store:
      description: A store as it stands now. `accepting_orders` allows for pauses and closures, and `allowed_payment_types` for the gateway.
      allOf:
        - $ref: '#/components/schemas/StoreProfile'
        - type: object
          required: [url, types, default_type, can_order, open_now, open_label, today]
          properties:
            url: { type: string, description: The store's menu page. }
            types: { type: array, items: { type: string }, description: The brands at this store. }
            default_type: { type: string }
            can_order: { type: boolean, description: The store offers online ordering at all. }
            open_now: { type: boolean }
            open_label: { type: string, examples: ['Open until 11:00 PM'] }
            today: { $ref: '#/components/schemas/LocalDate' }
            best_sellers:
              type: array
              items: { type: string }
              description: Item ids, the most ordered first. Only from `getStore`, and only once the store has had enough orders.
    OrderTimes:
      type: object
      required: [times]
      properties: { times: { type: array, items: { type: integer }, description: Minutes from midnight. } }
    OrderDays:
      type: object
      required: [days, asap]
      properties:
        days:
          type: array
          items:
            type: object
            required: [date, available]
            properties: { date: { $ref: '#/components/schemas/LocalDate' }, available: { type: boolean } }
        asap:
          type: object
          required: [available]
          properties: { available: { type: boolean }, minutes: { type: integer, description: How long an order placed now would take. } }

    Price:
      type: object
      required: [name, price]
      properties:
        name: { type: string }
        price: { type: number }
        is_default: { type: boolean }
        calories: { type: integer }
        sku: { type: string }
        plu: { type: string }
        upc: { type: string }
    MenuOption:
      type: object
      required: [name, price]
      properties:
        name: { type: string }
        price: { type: number }
        prices: { type: object, additionalProperties: { type: number }, description: By size; replaces `price`. }
        size: { type: string, description: Offered with this size only. }
        image: { type: string }
        is_default: { type: boolean }
        is_sold_out: { type: boolean }
        calories: { type: integer }
        allergens: { type: array, items: { type: string } }
        sku: { type: string, description: "What a point of sale calls the option, as `plu` does." }
        plu: { type: string }
    OptionGroup:
      type: object
      required: [name, min, max, quantities, multiselect, options]
      properties:
        name: { type: string }
        min: { type: integer }
        max: { type: integer, description: 0 is no limit. }
        quantities: { type: boolean }
        multiselect: { type: boolean }
        options: { type: array, items: { $ref: '#/components/schemas/MenuOption' } }
    PizzaGroup:
      type: object
      required: [whole_group_name, left_group_name, right_group_name, allow_doubling]
      properties:
        whole_group_name: { type: string }
        left_group_name: { type: string }
        right_group_name: { type: string }
        allow_doubling: { type: boolean }
    SlotChoice:
      type: object
      required: [id]
      properties:
        id: { type: string }
        size: { type: string, description: The only size allowed; otherwise the item's default size. }
        upcharge: { type: number }
    ItemSlot:
      type: object
      required: [name, qty, items]
      properties:
        name: { type: string }
        qty: { type: integer }
        items: { type: array, items: { $ref: '#/components/schemas/SlotChoice' } }
    CalorieRange:
      type: object
      description: Over the sizes, the choices that have to be made and those that are preselected. On a menu's items, and on any combo.
      required: [min, max]
      properties: { min: { type: integer }, max: { type: integer } }
    MenuItem:
      type: object
      required:
        [id, name, description, images, category, price, prices, option_groups, pizza_groups, is_sold_out, tobacco, alcohol,
         enable_quantity, new]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        images: { type: array, items: { type: string }, description: "Absolute URLs, or paths on the Forecourt server." }
        category: { type: string }
        price: { type: number, description: The default size's price. }
        prices: { type: array, minItems: 1, items: { $ref: '#/components/schemas/Price' } }
        option_groups: { type: array, items: { $ref: '#/components/schemas/OptionGroup' } }
        pizza_groups: { type: array, items: { $ref: '#/components/schemas/PizzaGroup' } }
        item_slots: { type: array, items: { $ref: '#/components/schemas/ItemSlot' }, description: Present on combos only. }
        is_sold_out: { type: boolean }
        tobacco: { type: boolean }
        alcohol: { type: boolean }
        enable_quantity: { type: boolean }
        new: { type: boolean }
        featured: { type: boolean }
        brand: { type: string, description: "Its category's brand, as a store's `types` name it." }
        hours: { $ref: '#/components/schemas/DayHours' }
        starts: { $ref: '#/components/schemas/LocalDate', description: The first day for which it can be ordered. }
        ends: { $ref: '#/components/schemas/LocalDate', description: The last. }
        calories: { type: integer, description: Without its options. A size's own figure replaces it. }
        calorie_range: { $ref: '#/components/schemas/CalorieRange' }
        allergens: { type: array, items: { type: string } }
        dietary: { type: array, items: { type: string } }
        tax_class: { type: string, description: '`meal` when absent.' }
        deposit: { type: number }
        requires_filter: { type: string }
        order_type: { type: string, enum: [takeout, delivery, both], description: The orders that may hold it. `both` when absent. }
        sku: { type: string, description: "What a till calls the item, as `plu` and `upc` do. A size may have its own." }
        plu: { type: string }
        upc: { type: string }
        unavailable: { $ref: '#/components/schemas/Problem', description: Why the item cannot be had at the time asked. The menu leaves such items out. }
    MenuCategory:
      type: object
      required: [name, items]
      properties: { name: { type: string }, items: { type: array, items: { $ref: '#/components/schemas/MenuItem' } } }
    ServingPeriod:
      type: object
      required: [name, items]
      properties:
        name: { type: string, description: 'The hours in words, such as `Served 5:00 AM – 11:00 AM`.' }
        items: { type: array, items: { $ref: '#/components/schemas/MenuItem' } }
        next:
          type: object
          description: The first free slot that suits all these items, on the due date or in the week after it.
          required: [order_date, eta]
          properties: { order_date: { $ref: '#/components/schemas/LocalDate' }, eta: { type: string } }
    Menu:
      type: object
      required: [menu]
      properties:
        menu: { type: array, items: { $ref: '#/components/schemas/MenuCategory' } }
        deals:
          type: array
          description: The offers that need no code, run at that time, and can be filled from this menu. Missing where there are none.
          items: { $ref: '#/components/schemas/MenuDeal' }

    MenuDeal:
      type: object
      required: [id, name, terms, parts]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        terms: { type: array, items: { type: string }, description: "The small print, such as `Limit 1 per order`." }
        members_only: { type: boolean }
        order_type: { $ref: '#/components/schemas/OrderType' }
        parts:
          type: array
          description: Empty for an offer on the whole order.
          items:
            type: object
            required: [qty, item_ids]
            properties:
              qty: { type: integer }
              item_ids: { type: array, items: { type: string } }
              sizes: { type: array, items: { type: string }, description: "Without it, any size." }
              distinct: { type: boolean, description: Each unit has to be a different item. }

    OptionPick:
      type: object
      required: [name]
      properties:
        name: { type: string, maxLength: 200 }
        quantity: { type: integer, minimum: 1, maximum: 99 }
        level: { type: [string, 'null'], enum: [double, single, normal, regular, '', null], description: '`double` for a double topping; the others all mean one portion.' }
    OptionPicks:
      type: object
      description: Picks by group name. A half topping goes under its side's group. Left out of a new line, the item's defaults apply.
      maxProperties: 100
      additionalProperties: { type: array, maxItems: 200, items: { $ref: '#/components/schemas/OptionPick' } }
    ItemChoices:
      type: object
      properties:
        size: { type: string, maxLength: 200 }
        quantity: { type: integer, minimum: 1, maximum: 99 }
        options: { $ref: '#/components/schemas/OptionPicks' }
        notes: { type: string, maxLength: 2000 }
    ItemRequest:
      allOf:
        - { type: object, required: [id], properties: { id: { type: string, maxLength: 200 } } }
        - $ref: '#/components/schemas/ItemChoices'
    ItemChange:
      allOf:
        - { type: object, properties: { id: { type: string, maxLength: 200, description: "The line's item, which cannot change." } } }
        - $ref: '#/components/schemas/ItemChoices'
    ComboChoices:
      type: object
      required: [slots]
      properties:
        slots: { type: array, maxItems: 50, items: { $ref: '#/components/schemas/ItemRequest' }, description: "One flat list, in order." }
        quantity: { type: integer, description: Always 1; add a combo again for a second. }
    ComboChange:
      allOf:
        - { type: object, properties: { id: { type: string, maxLength: 200, description: "The combo's item, which cannot change." } } }
        - $ref: '#/components/schemas/ComboChoices'
    ComboRequest:
      allOf:
        - { type: object, required: [id], properties: { id: { type: string, maxLength: 200 } } }
        - $ref: '#/components/schemas/ComboChoices'
    DeliveryAddress:
      type: object
      properties:
        address: { type: string, maxLength: 500 }
        address_line_2: { type: [string, 'null'], maxLength: 500 }
        address2: { type: [string, 'null'], maxLength: 500, description: "`address_line_2` under the name that an order gives it." }
        zip: { type: string, maxLength: 20 }
    BasicsRequest:
      type: object
      properties:
        type: { $ref: '#/components/schemas/RequestedOrderType' }
        ordering_for: { $ref: '#/components/schemas/OrderingFor' }
        order_date: { type: [string, 'null'], maxLength: 10 }
        eta: { type: [string, 'null'], maxLength: 12, examples: ['9:30 AM'] }
        customer_address:
          description: Left out, the address last checked stands.
          anyOf: [{ $ref: '#/components/schemas/DeliveryAddress' }, { type: [string, 'null'], maxLength: 500 }]
        curbside: { anyOf: [{ type: string, enum: ['true', 'false'] }, { type: boolean }] }
    AddressCheck:
      type: object
      properties:
        error: { type: [string, 'null'], description: Why the address fails. One that holds `check zip code` comes with a correction. }
        code: { type: string }
        delivery_data:
          type: object
          required: [location]
          properties:
            location:
              type: object
              required: [house, street, uzip, formatted_address]
              properties:
                house: { type: string }
                street: { type: string }
                uzip: { type: string }
                formatted_address: { type: string }
            fee: { type: number }
            dsp: { type: string, description: "The courier service, where one has quoted the fee." }
            delivery_exp_display: { type: string }
            delivery_exp_timestamp: { type: integer }
    TipRequest:
      type: object
      properties:
        percent: { type: number, minimum: 0, maximum: 100 }
        amount: { type: number, minimum: 0, maximum: 100000 }
    FieldAnswer:
      type: object
      required: [name, value]
      properties: { name: { type: string, maxLength: 200 }, value: { type: string, maxLength: 2000 }, label: { type: string } }
    FieldAnswers:
      description: Answers to the store's custom fields, by `form_name`.
      anyOf:
        - { type: object, maxProperties: 50, additionalProperties: { type: string, maxLength: 2000 } }
        - { type: array, maxItems: 50, items: { $ref: '#/components/schemas/FieldAnswer' } }
    Validation:
      type: object
      required: [valid, display_message]
      properties:
        valid: { type: boolean }
        display_message: { type: string }
        error: { type: string }
        line_id: { type: string }

    LineOption:
      type: object
      required: [group_name, option_name, quantity, price]
      properties:
        group_name: { type: string }
        option_name: { type: string }
        quantity: { type: integer }
        level: { type: string, enum: [double] }
        side: { type: string, enum: [left, right, whole], description: On pizza toppings only. }
        price: { type: number, description: What the pick adds to one unit. }
        sku: { type: string }
        plu: { type: string }
    OrderLine:
      type: object
      required: [id, menuitem, name, size, quantity, notes, images, options, price, total_price]
      properties:
        id: { type: string }
        menuitem: { type: string, description: The menu item's id. }
        sku: { type: string, description: "The item's, as `plu` is. A placed order keeps the codes that the menu then had." }
        plu: { type: string }
        size_sku: { type: string, description: "Where the size has a code of its own, as `size_plu` is." }
        size_plu: { type: string }
        name: { type: string }
        category: { type: string }
        size: { type: string }
        quantity: { type: integer }
        enable_quantity: { type: boolean }
        notes: { type: string }
        images: { type: array, items: { type: string } }
        options: { type: array, items: { $ref: '#/components/schemas/LineOption' } }
        price: { type: number, description: "One unit with its options. In a combo, the upcharge and options alone." }
        total_price: { type: number, description: Before any discount. }
        discount:
          type: number
          description: "The line's share of every offer and coupon. A combo's is on the combo. Orders placed by 0.1.0 have none."
        deals:
          type: array
          description: The deals that its units are in, with what each took off the line.
          items:
            type: object
            required: [id, name, discount]
            properties: { id: { type: string }, name: { type: string }, discount: { type: number }, reward: { type: boolean } }
        combo_id: { type: string }
        alcohol: { type: boolean }
        tobacco: { type: boolean }
        problem: { $ref: '#/components/schemas/Problem', description: Why the line cannot be ordered any more. }
    OrderCombo:
      type: object
      required: [id, name, combo_item_id, images, price, total_price]
      properties:
        id: { type: string }
        name: { type: string }
        combo_item_id: { type: string }
        sku: { type: string }
        plu: { type: string }
        images: { type: array, items: { type: string } }
        price: { type: number, description: The combo's own price. }
        total_price: { type: number, description: With the upcharges and options of its lines. }
        discount: { type: number, description: Its share of what came off the whole order. }
        problem: { $ref: '#/components/schemas/Problem' }
    ActiveTax:
      type: object
      required: [name, tax_id, type, amount]
      properties: { name: { type: string }, tax_id: { type: string }, type: { type: string }, amount: { type: number } }
    ActiveCoupon:
      type: object
      required: [id, code, name, discount]
      properties:
        id: { type: string }
        code: { type: string }
        name: { type: string }
        discount: { type: number }
        offer_id: { type: string, description: "The offer that the code unlocks. Its discount is in `active_offers`, and 0 here." }
        problem: { $ref: '#/components/schemas/Problem', description: Why it takes nothing off at present. }

    ActiveOffer:
      type: object
      required: [id, name, discount, uses]
      properties:
        id: { type: string }
        name: { type: string }
        discount: { type: number, description: Off the items. }
        delivery_discount: { type: number, description: Already taken off `delivery_fee`. }
        fee_discount: { type: number, description: "Of `small-remainder`: already taken off the fees and deposits." }
        uses: { type: integer, description: How often a deal repeats. }
        code: { type: string, description: The code that unlocked it. }
        reward: { type: boolean, description: It is a member's reward. }

    LapsedOffer:
      type: object
      required: [id, name, problem]
      properties: { id: { type: string }, name: { type: string }, problem: { $ref: '#/components/schemas/Problem' } }

    OfferHint:
      type: object
      required: [offer_id, offer_name, text, price]
      properties:
        offer_id: { type: string }
        offer_name: { type: string }
        text: { type: string, examples: [Add 1 more Cola for $1.75] }
        price:
          type: number
          description: "With `add`, how much the order goes up with that unit, before tax. Otherwise, what the subtotal lacks."
        add: { $ref: '#/components/schemas/ItemRequest', description: The body with which to add the unit. }

    Suggestion:
      type: object
      required: [id, name, price, price_varies, one_tap]
      properties:
        id: { type: string, description: The menu item's. }
        name: { type: string }
        image: { type: string }
        price: { type: number, description: The lowest of its sizes. }
        price_varies: { type: boolean }
        calorie_range: { $ref: '#/components/schemas/CalorieRange' }
        one_tap: { type: boolean, description: "It has nothing to choose, so its id is enough to add it." }

    UnitRange:
      type: object
      description: "Units of a line, or a combo. A line's units are numbered from 0, and those that paid most come first."
      required: [line_id, first, quantity]
      properties: { line_id: { type: string }, first: { type: integer }, quantity: { type: integer } }

    DroppedUnits:
      type: object
      required: [line_id, first, quantity, name, amount]
      properties:
        line_id: { type: string }
        first: { type: integer }
        quantity: { type: integer }
        name: { type: string }
        amount: { type: number, description: "What came off the total, with its taxes." }
    PersonalInfo:
      type: object
      required: [fullName, phone, email]
      properties:
        fullName: { type: string, maxLength: 200 }
        phone: { type: string, maxLength: 40 }
        email: { type: string, maxLength: 254 }
    BillingInfo:
      type: object
      properties:
        address: { type: string, maxLength: 200 }
        city: { type: string, maxLength: 100 }
        state: { type: string, maxLength: 100 }
        zip: { type: string, maxLength: 20 }
        country: { type: string, maxLength: 100 }
    OrderRefund:
      type: object
      required: [id, amount, state, line_ids]
      properties:
        id: { type: string }
        amount: { type: number }
        state: { type: string, enum: [pending, succeeded, failed] }
        line_ids: { type: array, items: { type: string }, description: "The lines and combos that it is for, or none for the whole order or a `part`." }
        units: { type: array, items: { $ref: '#/components/schemas/UnitRange' }, description: "Which of their units. Without it, all." }
        part: { type: string, enum: [amount, tip], description: "It is for an amount that support chose, or for the tip." }
        retry_of: { type: string, description: "With `part`: the first refund that failed, whose place this one takes." }
    OrderCourier:
      type: object
      description: Where the order's courier is. `dsp` names the service.
      required: [state]
      properties:
        state: { type: string, enum: [scheduled, seeking, coming, carrying, delivered, stranded, own_driver, closed] }
        name: { type: string }
        pickup_timestamp: { type: integer, description: When the courier should be at the store. }
        dropoff_timestamp: { type: integer, description: The service's estimate for the door. }
        tracking_url: { type: string }
    Order:
      type: object
      required:
        [id, version, restaurant, type, curbside, ordering_for, items, combos, subtotal, fee, delivery_fee, tax, active_taxes,
         active_coupons, tip, total_amount, view_behaviors, checkout_behaviors, is_possible_submit, status, status_code, fields]
      properties:
        id: { type: string }
        version: { type: integer, description: Rises with each change. }
        short_id: { type: string, description: For the counter; it opens nothing. }
        restaurant: { $ref: '#/components/schemas/Store' }
        type: { $ref: '#/components/schemas/OrderType' }
        curbside: { type: string, enum: ['true', 'false'] }
        ordering_for: { $ref: '#/components/schemas/OrderingFor' }
        order_date: { $ref: '#/components/schemas/LocalDate' }
        eta: { type: string, description: "The chosen slot of an order for later, such as `9:30 AM`." }
        time: { type: integer, description: '`eta` in minutes from midnight.' }
        due_timestamp: { type: integer, description: Unix seconds; an estimate until the order is placed. }
        address: { type: string }
        address2: { type: string }
        zip: { type: string }
        location: { type: object, required: [formatted_address], properties: { formatted_address: { type: string } } }
        items: { type: array, items: { $ref: '#/components/schemas/OrderLine' }, description: "Every line, those of combos too." }
        combos: { type: array, items: { $ref: '#/components/schemas/OrderCombo' } }
        subtotal: { type: number }
        fee: { type: number }
        delivery_fee: { type: number }
        delivery_type: { type: string, enum: [store, dsp] }
        dsp: { type: string }
        delivery_exp_display: { type: string }
        delivery_exp_timestamp: { type: integer }
        delivery_problem:
          $ref: '#/components/schemas/Problem'
          description: "Why the cart cannot be delivered: it is below the minimum, or no courier can be had."
        free_delivery_gap: { type: number, description: How much more in the cart would make its delivery free. }
        courier: { $ref: '#/components/schemas/OrderCourier' }
        tax: { type: number, description: The sum of the `active_taxes` of type `tax`. }
        active_taxes: { type: array, items: { $ref: '#/components/schemas/ActiveTax' } }
        active_coupons: { type: array, items: { $ref: '#/components/schemas/ActiveCoupon' } }
        active_offers:
          type: array
          description: The deals and other offers that the order has. With `active_coupons` they are all of its discounts.
          items: { $ref: '#/components/schemas/ActiveOffer' }
        lapsed_offers:
          type: array
          description: Offers that the cart was shown with since its lines last changed, and has lost in whole or in part. A code that no longer holds is in `active_coupons` instead.
          items: { $ref: '#/components/schemas/LapsedOffer' }
        offer_hint: { $ref: '#/components/schemas/OfferHint' }
        suggestions:
          type: array
          maxItems: 3
          items: { $ref: '#/components/schemas/Suggestion' }
          description: What the chain's diners buy with this cart's items, and this order can have. Missing where there is nothing.
        member_savings: { type: number, description: "How much less a guest's cart would cost a member, before tax." }
        loyalty: { $ref: '#/components/schemas/OrderLoyalty' }
        earned_at_till: { type: boolean, description: A till's sale has earned in the order's place. }
        tip: { type: number }
        tip_percent: { type: number }
        total_amount: { type: number, description: Everything but the tip. }
        view_behaviors:
          type: object
          required: [show_alcohol_warning, show_tobacco_warning]
          properties: { show_alcohol_warning: { type: boolean }, show_tobacco_warning: { type: boolean } }
        checkout_behaviors:
          type: object
          required: [allowed_payment_types, tips]
          properties:
            allowed_payment_types: { type: array, items: { $ref: '#/components/schemas/PaymentType' } }
            tips: { $ref: '#/components/schemas/TipRules' }
        is_possible_submit: { type: boolean, description: The store can take the order for its chosen time. }
        payment_pending: { type: boolean, description: "A payment is in flight, and the cart is frozen." }
        status: { type: string }
        status_code: { $ref: '#/components/schemas/StatusCode' }
        submit_time: { type: string, format: date-time }
        demo: { type: boolean, description: One of the demo's invented orders. }
        fields: { type: array, items: { $ref: '#/components/schemas/FieldAnswer' } }
        special_instructions: { type: string }
        customer: { $ref: '#/components/schemas/PersonalInfo' }
        text_updates: { type: boolean, description: The diner has asked for texts about it. }
        payment:
          type: object
          required: [type, amount]
          properties:
            type: { $ref: '#/components/schemas/PaymentType' }
            amount: { type: number }
            card_type: { type: string }
            last_four: { type: string }
        refunds: { type: array, items: { $ref: '#/components/schemas/OrderRefund' } }
        settled_refund_ids: { type: array, items: { type: string }, description: The failed `refunds` that the store has paid another way. }
        dropped:
          type: array
          description: Units that staff took off an unpaid order. The lines and totals no longer hold them.
          items: { $ref: '#/components/schemas/DroppedUnits' }
        arrived_timestamp: { type: integer }
        delayed: { type: boolean, description: Staff have moved `due_timestamp`. }
        cancel_reason: { type: string }
    Reorder:
      type: object
      required: [order, changes]
      properties:
        order: { $ref: '#/components/schemas/Order' }
        is_as_before: { type: boolean, description: "`as_before` was asked for, and the store can take such an order now." }
        changes:
          type: array
          items:
            type: object
            required: [name, change, display_message]
            properties:
              name: { type: string }
              change: { type: string, enum: [price, fewer, notes, gone] }
              display_message: { type: string }

    PaymentSession:
      oneOf: [{ $ref: '#/components/schemas/SpreedlySession' }, { $ref: '#/components/schemas/StripeSession' }]
    StripeSession:
      type: object
      required: [gateway, script_url, publishable_key, capture_method, payment_method_types, test_mode]
      properties:
        gateway: { type: string, enum: [stripe] }
        script_url: { type: string }
        publishable_key: { type: string }
        capture_method: { type: string, enum: [automatic], description: Elements must be given the same. }
        payment_method_types: { type: array, items: { type: string }, description: Elements must be given the same. }
        test_mode: { type: boolean }
    SpreedlySession:
      type: object
      required: [gateway, script_url, environment_key, nonce, timestamp, certificate_token, signature, test_mode]
      properties:
        gateway: { type: string, enum: [spreedly] }
        script_url: { type: string }
        environment_key: { type: string }
        nonce: { type: string }
        timestamp: { type: string }
        certificate_token: { type: string }
        signature: { type: string }
        test_mode: { type: boolean }
        wallet:
          type: object
          required: [environment, merchant_id, merchant_name]
          properties:
            environment: { type: string, enum: [TEST, PRODUCTION] }
            merchant_id: { type: string }
            merchant_name: { type: string }
    SubmitRequest:
      type: object
      required: [personalInfo, expected_total]
      properties:
        type: { type: string, enum: [PaymentInformation] }
        paymentType: { $ref: '#/components/schemas/PaymentType' }
        token: { type: [string, 'null'], maxLength: 200, description: "Spreedly's token for the card, or the id of Stripe's ConfirmationToken for a card or a wallet." }
        wallet_token: { type: string, maxLength: 20000, description: "Google Pay's token, in place of `token`." }
        personalInfo: { $ref: '#/components/schemas/PersonalInfo' }
        billingInfo: { anyOf: [{ $ref: '#/components/schemas/BillingInfo' }, { type: 'null' }] }
        fields: { $ref: '#/components/schemas/FieldAnswers' }
        specialInstructions: { type: string, maxLength: 2000 }
        textUpdates: { type: boolean, description: "The diner has ticked the box for texts about this order, to `personalInfo.phone`." }
        grant: { type: [string, 'null'], maxLength: 500, description: Required of members. }
        expected_total: { type: number, description: "The total that the diner saw, with the tip." }
    Placement:
      type: object
      required: [id, token]
      properties: { id: { type: string }, token: { type: string } }
    Submitted:
      type: object
      description: A placement. It holds the order after `expand=order`, unless that could not be read.
      required: [id, token]
      properties: { id: { type: string }, token: { type: string }, order: { $ref: '#/components/schemas/Order' } }
    Attempt:
      type: object
      required: [state]
      properties:
        state:
          type: string
          enum: [pending, placed, declined, failed, not_found]
          description: Nothing stays charged after `declined`, `failed` or `not_found`.
        token: { type: string }
        error: { type: string }
        display_message: { type: string }
        challenge: { $ref: '#/components/schemas/Challenge' }
    Challenge:
      type: object
      description: The card's bank wants to hear from the diner (3-D Secure). The attempt is `pending` meanwhile.
      required: [client_secret]
      properties:
        client_secret: { type: string, description: "For Stripe's `handleNextAction`." }

    Profile:
      type: object
      required: [id, first_name, last_name, email, phones, addresses, printed_card_number]
      properties:
        id: { type: string }
        first_name: { type: string }
        last_name: { type: string }
        name: { type: string }
        email: { type: string }
        phones: { type: array, items: { type: string } }
        addresses:
          type: array
          items: { type: object, required: [address, zip], properties: { address: { type: string }, zip: { type: string } } }
        printed_card_number: { type: string }
        loyalty_programme: { type: string, description: "The programme's name, where the chain has one." }
        email_consent: { type: boolean }
        sms_consent: { type: boolean }
    OrderHistory:
      type: object
      required: [orders, more]
      properties:
        orders:
          type: array
          items:
            type: object
            required: [order, token]
            properties: { order: { $ref: '#/components/schemas/Order' }, token: { type: string } }
        more: { type: boolean }

    OrderLoyalty:
      description: What an order earns, as far as it has been kept. Absent where the chain has no programme.
      type: object
      required: [programme, state, points, stamps]
      properties:
        programme: { type: string, description: Its name. }
        state:
          type: string
          enum: [guest, expected, earned, cancelled]
          description: A `guest` order has no member, and would earn this much. A member's is `expected` until it is completed.
        points: { type: integer }
        stamps: { type: array, items: { $ref: '#/components/schemas/EarnedStamps' } }
        welcome_reward: { type: string, description: "For a guest: the name of what joining gives." }
        returned_rewards:
          type: array
          description: The names of the rewards that went back to the member, since all that they were used on was refunded.
          items: { type: string }
        balance: { type: integer, description: "In a member's cart: the points that its rewards leave." }
        rewards:
          type: array
          description: "In a member's cart: those chosen, and those that can be afforded and would lower its price. Those that cost no points come first."
          items: { $ref: '#/components/schemas/CartReward' }
    EarnedStamps:
      type: object
      required: [id, name, stamps]
      properties: { id: { type: string, description: The club's. }, name: { type: string }, stamps: { type: integer } }
    CartReward:
      type: object
      required: [id, name, points, chosen, discount]
      properties:
        id: { type: string }
        name: { type: string }
        points: { type: integer, description: "What it costs: 0 for one that the member holds." }
        chosen: { type: boolean }
        discount: { type: number, description: "What it takes off, or by how much choosing it would lower the price before tax." }
        problem:
          $ref: '#/components/schemas/Problem'
          description: Why a chosen one takes nothing off. `reward_unaffordable` stops the order until it is removed; with any other it is not spent.
    Birthday:
      type: object
      required: [month, day]
      properties: { month: { type: integer, minimum: 1, maximum: 12 }, day: { type: integer, minimum: 1, maximum: 31 } }
    Expiring:
      type: object
      required: [amount, date]
      properties:
        amount: { type: integer }
        date: { $ref: '#/components/schemas/LocalDate', description: The last day on which they can be used. }
    MemberClub:
      type: object
      required: [id, name, stamps, needed, reward_name]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        stamps: { type: integer, description: Toward the next reward. A refund can leave it below zero. }
        needed: { type: integer, description: The stamps of a full card. }
        reward_name: { type: string }
    MemberReward:
      description: One that the member holds, or that points can buy.
      type: object
      required: [id, name, held, available]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        points: { type: integer, description: "Its price, if points can buy it." }
        held: { type: integer, description: "How many the member has been given, and can use without points." }
        expires: { $ref: '#/components/schemas/LocalDate', description: The last day of the first of those. }
        available: { type: boolean, description: "The member holds one, or has the points." }
        till_only: { type: boolean }
        min_subtotal: { type: number }
        amount: { type: number, description: Dollars off. }
        percent: { type: number }
        max_discount: { type: number }
        cents_per_gallon: { type: number }
        max_gallons: { type: number }
    Standing:
      description: A member's balances. Without a programme there is no `programme`, and the lists are empty.
      type: object
      required: [points, clubs, rewards]
      properties:
        programme: { type: string, description: Its name. }
        points: { type: integer, description: A refund can leave it below zero. }
        clubs: { type: array, items: { $ref: '#/components/schemas/MemberClub' } }
        rewards: { type: array, items: { $ref: '#/components/schemas/MemberReward' }, description: "Those held, then the cheapest first." }
    LoyaltyEvent:
      type: object
      required: [timestamp, text, points, changes]
      properties:
        timestamp: { type: integer, description: Unix seconds. }
        text: { type: string, examples: [Order 7KD2M at Main Street] }
        points: { type: integer, description: "Gained, or below zero lost." }
        changes: { type: array, items: { type: string }, description: "What else changed, in words.", examples: [[2 Cold Brew Club stamps]] }
    Loyalty:
      allOf:
        - $ref: '#/components/schemas/Standing'
        - type: object
          required: [card, linked_cards, ways_to_earn, expiring, history]
          properties:
            card: { type: string, description: The number that a till scans. }
            linked_cards: { type: array, items: { type: string }, description: The last four characters of each plastic card. }
            ways_to_earn: { type: array, items: { type: string }, description: "The programme's terms, a sentence each." }
            expiring: { type: array, items: { $ref: '#/components/schemas/Expiring' }, description: "Points, soonest first." }
            birthday: { $ref: '#/components/schemas/Birthday' }
            birthday_reward: { type: string, description: The name of what a birthday brings. }
            history: { type: array, items: { $ref: '#/components/schemas/LoyaltyEvent' }, description: Newest first. }
            history_before: { type: integer, description: Present where there is older history. }
