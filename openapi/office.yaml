openapi: 3.1.0
info:
  title: Forecourt office API
  version: '1'
  description: |
    All that the pages at `/office` use.

    Signing in sets the `forecourt_office` cookie. Each operation's `x-permission` is `public`, `signed_in`, or the
    permissions of which the caller needs one. A manager is held to their own stores besides. A call
    with the header `Forecourt-Person`, a percent-encoded email, answers 401 if the cookie is somebody else's.

    What head office edits is a **record**, and it changes only through a **change**: edits that are applied whole or
    not at all. Timestamps are Unix seconds, and money is in dollars.
servers:
  - url: /api/office/v1
paths:
  # Signing in
  /session:
    get:
      operationId: getOfficeSession
      summary: Who is signed in; `person` is absent when nobody is.
      x-permission: public
      responses: &answersSession
        '200': { description: Who is signed in., content: { application/json: { schema: { $ref: '#/components/schemas/OfficeSession' } } } }
        default: { $ref: '#/components/responses/Refused' }
    post:
      operationId: openOfficeSession
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, password]
              properties: { email: { type: string, maxLength: 254 }, password: { type: string, maxLength: 1000 } }
      responses: *answersSession
    delete:
      operationId: closeOfficeSession
      x-permission: public
      responses: *answersSession
  /session/code:
    post:
      operationId: takeSecondStep
      summary: Takes a code of the authenticator app's, or a recovery code, where the session's `step` is `code`.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: &code { type: string, maxLength: 100 }
      responses: *answersSession
  /enrolment:
    post:
      operationId: beginEnrolment
      summary: Offers a secret for an authenticator app, to somebody signed in, with their password, or whose `step` is `enrol`.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                current_password: &password { type: string, maxLength: 1000 }
      responses:
        '200': { description: What the app needs., content: { application/json: { schema: { $ref: '#/components/schemas/Enrolment' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /enrolment/code:
    post:
      operationId: finishEnrolment
      summary: Takes the app's first code. It replaces any other app and recovery codes, and signs the caller in anew.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: *code
      responses:
        '200': { description: Shown only this once., content: { application/json: { schema: { type: object, required: [recovery_codes], properties: { recovery_codes: { type: array, items: { type: string } } } } } } }
        default: { $ref: '#/components/responses/Refused' }
  /password-reset:
    post:
      operationId: requestStaffReset
      summary: Mails a link, if the email has a login with a role. The answer is the same either way.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: &email { type: string, maxLength: 254 }
      responses: &answersDone
        '200': { description: Done., content: { application/json: { schema: { type: object } } } }
        default: { $ref: '#/components/responses/Refused' }
  /link:
    post:
      operationId: readLink
      summary: What a one-time link is for. It changes nothing.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: *code
      responses:
        '200': { description: The link still works., content: { application/json: { schema: { $ref: '#/components/schemas/LinkFacts' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /link/password:
    post:
      operationId: useLink
      summary: Sets the password that a link is for, and signs in unless the login has only the board. The first owner gives an `email`.
      x-permission: public
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code, password]
              properties:
                code: *code
                password: *password
                email: *email
      responses: *answersSession
  /me:
    get:
      operationId: getOwnLogin
      summary: How the caller's login is protected.
      x-permission: signed_in
      responses:
        '200': { description: The login., content: { application/json: { schema: { $ref: '#/components/schemas/OwnLogin' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /me/password:
    post:
      operationId: changeOwnPassword
      summary: Ends the login's other sessions too.
      x-permission: signed_in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current_password, password]
              properties:
                current_password: *password
                password: *password
      responses: *answersSession
  /me/authenticator/removal:
    post:
      operationId: turnOffAuthenticator
      summary: Refused in production.
      x-permission: signed_in
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current_password]
              properties:
                current_password: *password
      responses: *answersSession

  # Records and changes
  /records/{kind}:
    get:
      operationId: listRecords
      summary: The records of a kind, without any draft and without changes that are bound to a time.
      description: A manager gets their own stores alone. Coupons that were generated as a batch are left out.
      x-permission: &edits [menu, offers, site, stores, hours]
      parameters:
        - { name: kind, in: path, required: true, schema: { $ref: '#/components/schemas/RecordKind' } }
        - { name: ids, in: query, description: Only these., schema: { type: array, maxItems: 100, items: { type: string, maxLength: 300 } } }
      responses:
        '200':
          description: The records, each shaped as `Records` says for its kind.
          content:
            application/json:
              schema:
                type: object
                required: [records, timed]
                properties:
                  records: { type: array, items: { type: object, additionalProperties: true } }
                  timed: { type: array, items: { $ref: '#/components/schemas/TimedChange' }, description: 'Those that the caller may see, in the order in which they start.' }
        default: { $ref: '#/components/responses/Refused' }
  /draft:
    get:
      operationId: getDraft
      summary: The edits that the caller has gathered and not yet published.
      x-permission: *edits
      responses: &answersDraft
        '200': { description: The draft., content: { application/json: { schema: { $ref: '#/components/schemas/Draft' } } } }
        default: { $ref: '#/components/responses/Refused' }
    post:
      operationId: editDraft
      summary: Adds edits to the caller's draft. A bad value is kept, and named in `faults`. A repeat changes nothing twice.
      x-permission: *edits
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [edits]
              properties: { edits: { type: array, maxItems: 20000, items: { $ref: '#/components/schemas/Edit' } } }
      responses: *answersDraft
  /changes:
    get:
      operationId: listChanges
      summary: Fifty changes, newest first.
      x-permission: *edits
      parameters:
        - { name: state, in: query, schema: { $ref: '#/components/schemas/ChangeState' } }
        - { name: before, in: query, description: The last id of the page before., schema: { type: string, maxLength: 100 } }
      responses:
        '200':
          description: The changes.
          content:
            application/json:
              schema:
                type: object
                required: [changes, more]
                properties: { changes: { type: array, items: { $ref: '#/components/schemas/Change' } }, more: { type: boolean } }
        default: { $ref: '#/components/responses/Refused' }
  /changes/{id}:
    get:
      operationId: reviewChange
      summary: What a change does in plain words, and for a draft what stands in its way.
      x-permission: *edits
      parameters:
        - &changeId { name: id, in: path, required: true, schema: { type: string, maxLength: 100 } }
        - { name: starts, in: query, description: Judges a draft as if it were published with these times., schema: { $ref: '#/components/schemas/StoreTime' } }
        - { name: ends, in: query, schema: { $ref: '#/components/schemas/StoreTime' } }
      responses: &answersReview
        '200': { description: The change as it stands., content: { application/json: { schema: { $ref: '#/components/schemas/Review' } } } }
        default: { $ref: '#/components/responses/Refused' }
    delete:
      operationId: discardChange
      summary: Throws a draft away.
      x-permission: *edits
      parameters: [*changeId]
      responses: &answersNothing
        '200': { description: Done., content: { application/json: { schema: { type: object } } } }
        default: { $ref: '#/components/responses/Refused' }
  /changes/{id}/settlements:
    post:
      operationId: settleEdits
      summary: Takes edits out of a draft, or lets them stand over what somebody else has saved meanwhile.
      x-permission: *edits
      parameters: [*changeId]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fields, keep]
              properties:
                fields: { type: array, maxItems: 20000, items: { $ref: '#/components/schemas/Field' } }
                keep: { type: string, enum: [mine, theirs] }
      responses: *answersReview
  /changes/{id}/publish:
    post:
      operationId: publishChange
      summary: Makes a draft live, or schedules it. Publishing it again changes nothing.
      description: Refused with 409 `has_faults`, `has_conflicts`, or `review_changed` where `seen` is no longer what a review would answer.
      x-permission: *edits
      parameters: [*changeId]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seen]
              properties:
                seen: { type: string, maxLength: 100, description: "The review's `digest`." }
                name: { type: string, maxLength: 100 }
                starts: { $ref: '#/components/schemas/StoreTime' }
                ends: { $ref: '#/components/schemas/StoreTime' }
      responses: *answersReview
  /changes/{id}/undo:
    post:
      operationId: draftUndo
      summary: Drafts the change that takes this one back. Later edits of the same fields are its conflicts.
      description: Publishing that draft leaves this change `undone`, whether it was live or only scheduled.
      x-permission: *edits
      parameters: [*changeId]
      responses: *answersReview

  # Menu
  /photos:
    post:
      operationId: uploadPhoto
      summary: Resizes and keeps a picture of up to 20 MB and 100 megapixels. Nothing shows it until an edit names its path.
      x-permission: [menu, site]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [data]
              properties: { data: { type: string, description: 'The file, in base64.' } }
      responses:
        '200':
          description: Where it is served. The same file always gets the same path.
          content: { application/json: { schema: { type: object, required: [path], properties: { path: { type: string } } } } }
        default: { $ref: '#/components/responses/Refused' }

  /fonts:
    post:
      operationId: uploadFont
      summary: Keeps a WOFF2, WOFF, TrueType or OpenType font of up to 500 kB. Nothing uses it until an edit names its path.
      x-permission: [site]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [data], properties: { data: { type: string, description: 'The font, in base64.' } } }
      responses:
        '200':
          description: Where it is served.
          content: { application/json: { schema: { type: object, required: [path], properties: { path: { type: string } } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Stores
  /store-places:
    post:
      operationId: placeStore
      summary: The store that an import would make of this address, with its pin and time zone. Nothing is saved.
      x-permission: [stores]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/StoreAddress' } } }
      responses:
        '200': { description: The store., content: { application/json: { schema: { $ref: '#/components/schemas/StoreSettings' } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Offers and loyalty
  /trials:
    post:
      operationId: tryDeal
      summary: Prices a cart as if the caller's draft were live, and says why one offer, coupon or part of the programme does or does not apply.
      description: Nothing is saved. Whatever the setting leaves out is chosen to fit the subject. Records with faults are left as they are published.
      x-permission: [offers]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [subject]
              properties: { subject: { $ref: '#/components/schemas/TrialSubject' }, setting: { $ref: '#/components/schemas/TrialSetting' } }
      responses:
        '200': { description: What would happen., content: { application/json: { schema: { $ref: '#/components/schemas/Trial' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /deal-uses:
    get:
      operationId: getDealUses
      summary: How often each offer and coupon has been used, without cancelled orders.
      x-permission: [offers]
      responses:
        '200': { description: The uses., content: { application/json: { schema: { $ref: '#/components/schemas/DealUses' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /code-batches:
    get:
      operationId: listCodeBatches
      x-permission: [offers]
      responses:
        '200':
          description: The batches of single-use codes, by name.
          content:
            application/json:
              schema: { type: object, required: [batches], properties: { batches: { type: array, items: { $ref: '#/components/schemas/CodeBatch' } } } }
        default: { $ref: '#/components/responses/Refused' }
    post:
      operationId: makeCodeBatch
      summary: Makes single-use codes, which work at once. They unlock a published `offer`, or are `like` a published code.
      x-permission: [offers]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/CodeBatchRequest' } } }
      responses:
        '200':
          description: The batch is saved.
          content:
            application/json:
              schema:
                type: object
                required: [name, repeats]
                properties: { name: { type: string }, repeats: { type: boolean, description: One code repeats its deal over a whole cart. } }
        default: { $ref: '#/components/responses/Refused' }
  /code-batches/codes:
    get:
      operationId: downloadCodeBatch
      summary: A batch's codes, and whether each is used.
      x-permission: [offers]
      parameters:
        - { name: batch, in: query, required: true, schema: { type: string, maxLength: 300 } }
      responses:
        '200': { description: A file to save., content: { text/csv: { schema: { type: string } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Import
  /imports:
    post:
      operationId: startImport
      summary: Starts to check a file, or to make a draft of it. It takes the place of the caller's earlier check.
      description: The caller needs the permission that edits the subject. A file of more than 10 MB is refused with 413 `too_large`.
      x-permission: &imports [menu, offers, stores]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [file, choices]
              properties:
                file: { type: string, description: 'Its bytes, in base64.' }
                choices: { $ref: '#/components/schemas/ImportChoices' }
                draft: { type: boolean, description: Without it nothing is saved. }
      responses: &answersImport
        '200': { description: The import as it stands., content: { application/json: { schema: { $ref: '#/components/schemas/ImportRun' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /imports/{id}:
    get:
      operationId: getImport
      summary: How far one of the caller's imports has come. Any server process answers.
      x-permission: *imports
      parameters:
        - { name: id, in: path, required: true, schema: { type: string, maxLength: 100 } }
      responses: *answersImport

  # People
  /people:
    get:
      operationId: listPeople
      summary: Every login, or for a manager the crew that works at their stores alone.
      x-permission: &handlesPeople [people, crew]
      responses:
        '200': { description: By email., content: { application/json: { schema: { type: object, required: [people], properties: { people: { type: array, items: { $ref: '#/components/schemas/Login' } } } } } } }
        default: { $ref: '#/components/responses/Refused' }
    post:
      operationId: invitePerson
      summary: Adds a login without a password, and a link that sets one.
      x-permission: *handlesPeople
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email, role]
              properties:
                email: *email
                role: { $ref: '#/components/schemas/Role' }
                store_ids: &placeIds { type: array, maxItems: 20000, items: { type: string, maxLength: 300 } }
                group_ids: *placeIds
      responses: &answersHandover
        '200': { description: How the link gets to them., content: { application/json: { schema: { $ref: '#/components/schemas/Handover' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /people/{email}:
    post:
      operationId: changeAccess
      summary: Replaces a login's role, stores and groups. Refused with 409 `last_owner` where no owner would be left.
      x-permission: *handlesPeople
      parameters:
        - &personEmail { name: email, in: path, required: true, schema: *email }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role]
              properties:
                role: { $ref: '#/components/schemas/Role' }
                store_ids: *placeIds
                group_ids: *placeIds
      responses: *answersHandover
    delete:
      operationId: removePerson
      summary: Removes a login, and ends its sessions and open boards.
      x-permission: *handlesPeople
      parameters: [*personEmail]
      responses: *answersDone
  /people/{email}/link:
    post:
      operationId: sendLink
      summary: Replaces a login's invitation, or makes a link for a forgotten password.
      x-permission: *handlesPeople
      parameters: [*personEmail]
      responses: *answersHandover
  /people/{email}/authenticator:
    delete:
      operationId: resetAuthenticator
      summary: Forgets a login's authenticator app and recovery codes, and ends its office sessions.
      x-permission: [people]
      parameters: [*personEmail]
      responses: *answersDone
  /workplaces:
    get:
      operationId: listWorkplaces
      summary: The stores and groups that the caller can give to a login or a key.
      x-permission: [people, crew, keys]
      responses:
        '200': { description: Their names., content: { application/json: { schema: { $ref: '#/components/schemas/Workplaces' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /keys:
    get:
      operationId: listKeys
      summary: The tills' keys, without their secrets.
      x-permission: [keys]
      responses:
        '200': { description: By name., content: { application/json: { schema: { type: object, required: [keys], properties: { keys: { type: array, items: { $ref: '#/components/schemas/TillKey' } } } } } } }
        default: { $ref: '#/components/responses/Refused' }
    post:
      operationId: addKey
      summary: Makes a key. Without `store_ids` it opens every store.
      x-permission: [keys]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string, maxLength: 300 }
                store_ids: { type: array, minItems: 1, maxItems: 20000, items: { type: string, maxLength: 300 } }
                is_point_of_sale: { type: boolean }
      responses:
        '200': { description: Shown only this once., content: { application/json: { schema: { type: object, required: [key], properties: { key: { type: string } } } } } }
        default: { $ref: '#/components/responses/Refused' }
    delete:
      operationId: removeKey
      summary: Withdraws a key at once.
      x-permission: [keys]
      parameters:
        - { name: name, in: query, required: true, schema: { type: string, maxLength: 300 } }
      responses: *answersDone

  # History
  /history:
    get:
      operationId: readHistory
      summary: Who did what, fifty entries at a time, newest first.
      x-permission: [history]
      parameters:
        - { name: search, in: query, description: Every word has to occur in who did it or in what they did., schema: { type: string, maxLength: 200 } }
        - { name: subject, in: query, schema: { $ref: '#/components/schemas/HistorySubject' } }
        - { name: until, in: query, description: Only entries before this time., schema: { type: integer, minimum: 0, maximum: 99999999999 } }
        - { name: before, in: query, description: The `next` of the page before., schema: { type: string, maxLength: 100 } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { $ref: '#/components/schemas/HistoryPage' } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Reports
  /report-choices:
    get:
      operationId: getReportChoices
      summary: The reports, and the stores and groups that the caller may read them for.
      x-permission: [reports]
      responses:
        '200': { description: The choices., content: { application/json: { schema: { $ref: '#/components/schemas/ReportChoices' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /dashboard:
    get:
      operationId: getDashboard
      summary: Today's figures, and whatever needs a person now.
      x-permission: [reports]
      parameters:
        - &reportStores { name: store, in: query, description: "With no store and no group, all of the caller's stores.", schema: { type: array, maxItems: 200, items: { type: string, maxLength: 200 } } }
        - &reportGroups { name: group, in: query, schema: { type: array, maxItems: 200, items: { type: string, maxLength: 200 } } }
      responses:
        '200': { description: The dashboard., content: { application/json: { schema: { $ref: '#/components/schemas/Dashboard' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /reports/{name}:
    get:
      operationId: readReport
      summary: A report's rows and totals, beside those of the period before.
      x-permission: [reports]
      parameters:
        - &reportName { name: name, in: path, required: true, schema: { $ref: '#/components/schemas/ReportName' } }
        - &reportFrom { name: from, in: query, required: true, description: The first business day., schema: { type: string, format: date } }
        - &reportTo { name: to, in: query, required: true, description: The last business day., schema: { type: string, format: date } }
        - *reportStores
        - *reportGroups
        - &reportBy { name: by, in: query, description: One of the report's `breakdowns`; the first if left out., schema: { $ref: '#/components/schemas/Breakdown' } }
        - { name: offset, in: query, description: How many rows to pass over. A reply holds at most 1000., schema: { type: integer, minimum: 0, maximum: 100000000 } }
      responses:
        '200': { description: The report., content: { application/json: { schema: { $ref: '#/components/schemas/Report' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /payment-check:
    get:
      operationId: checkPayments
      summary: Compares the payments report with the gateways' own records. It asks them each time, and changes nothing.
      x-permission: [reports]
      parameters: [*reportFrom, *reportTo, *reportStores, *reportGroups]
      responses:
        '200': { description: What was found., content: { application/json: { schema: { $ref: '#/components/schemas/PaymentCheck' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /reports/{name}/csv:
    get:
      operationId: downloadReport
      summary: All of a report's rows, under its columns' keys.
      x-permission: [reports]
      parameters: [*reportName, *reportFrom, *reportTo, *reportStores, *reportGroups, *reportBy]
      responses:
        '200': { description: A file to save., content: { text/csv: { schema: { type: string } } } }
        default: { $ref: '#/components/responses/Refused' }
  /reports/{name}/orders:
    get:
      operationId: listReportOrders
      summary: The orders behind a figure, fifty at a time, oldest day first. It holds no contact details.
      x-permission: [reports]
      parameters:
        - *reportName
        - *reportFrom
        - *reportTo
        - *reportStores
        - *reportGroups
        - *reportBy
        - { name: row, in: query, description: A row's `key`. Left out for the totals., schema: { type: string, maxLength: 2000 } }
        - { name: column, in: query, description: A figure's `key`. Only the orders that add to it are listed., schema: { type: string, maxLength: 100 } }
        - { name: after, in: query, description: The `next` of the page before., schema: { type: string, maxLength: 500 } }
      responses:
        '200': { description: A page., content: { application/json: { schema: { $ref: '#/components/schemas/ReportOrders' } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Care
  /care/search:
    post:
      operationId: searchChain
      summary: Members, orders and payments that placed none, the newest first. It is a POST so that no log keeps the text.
      x-permission: [care]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [text], properties: { text: { type: string, maxLength: 300 } } }
      responses:
        '200': { description: What meets every word., content: { application/json: { schema: { $ref: '#/components/schemas/CareResults' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}:
    get:
      operationId: readCareOrder
      summary: An order and its timeline, by its id or that of a payment attempt. Finance gets no contact details.
      x-permission: [care, reports]
      parameters: [&careId { name: id, in: path, required: true, schema: { type: string, pattern: '^[\w-]{1,100}$' } }]
      responses:
        '200': { description: The order., content: { application/json: { schema: { $ref: '#/components/schemas/CareOrder' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /orders/{id}/refunds:
    post:
      operationId: refundForDiner
      x-permission: [care]
      parameters: &actsOnce
        - *careId
        - name: Idempotency-Key
          in: header
          required: true
          description: A repeat does nothing more, and succeeds. The key with another request answers 409.
          schema: { type: string, minLength: 1, maxLength: 200 }
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/CareRefund' } } } }
      responses: *answersNothing
  /orders/{id}/receipts:
    post:
      operationId: resendReceipt
      summary: Mails the receipt again, to the order's own address.
      x-permission: [care]
      parameters: *actsOnce
      responses: *answersNothing
  /orders/{id}/reward_returns:
    post:
      operationId: returnReward
      summary: Gives back a reward that a finished order spent. No money moves.
      x-permission: [care]
      parameters: *actsOnce
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, reason]
              properties: { id: { type: string, maxLength: 300 }, reason: { $ref: '#/components/schemas/CareReason' } }
      responses: *answersNothing
  /diners/{id}:
    get:
      operationId: readDiner
      summary: A member or a guest, by the id of a found member or an order's `diner_id`.
      x-permission: [care]
      parameters: [*careId]
      responses:
        '200': { description: The diner., content: { application/json: { schema: { $ref: '#/components/schemas/CareDiner' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /diners/{id}/grants:
    post:
      operationId: grantLoyalty
      x-permission: [care]
      parameters: *actsOnce
      requestBody: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/Grant' } } } }
      responses: *answersNothing
  /diners/{id}/exports:
    post:
      operationId: exportDiner
      summary: All that is kept about them. The history records it.
      x-permission: [care]
      parameters: [*careId]
      responses:
        '200': { description: Their data., content: { application/json: { schema: { type: object, additionalProperties: true } } } }
        default: { $ref: '#/components/responses/Refused' }
  /diners/{id}/erasure:
    post:
      operationId: eraseDiner
      summary: Deletes their account, and takes their details off their orders, which stay in the books.
      x-permission: [care]
      parameters: *actsOnce
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [reason], properties: { reason: { $ref: '#/components/schemas/CareReason' } } }
      responses: *answersNothing

  # Printers and messages
  /printers:
    get:
      operationId: listPrinters
      summary: Every store's printers, the oldest first, and the stores that could have one.
      x-permission: [stores]
      responses:
        '200': { description: The printers., content: { application/json: { schema: { $ref: '#/components/schemas/Printers' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /stores/{storeId}/station_categories:
    get:
      operationId: listStationCategories
      summary: The categories of the store's menu, which a station can print.
      x-permission: [stores]
      parameters: [&printersStore { name: storeId, in: path, required: true, schema: { type: string } }]
      responses:
        '200':
          description: In the menu's order.
          content:
            application/json:
              schema: { type: object, required: [categories], properties: { categories: { type: array, items: { type: string } } } }
        default: { $ref: '#/components/responses/Refused' }
  /stores/{storeId}/printers:
    post:
      operationId: addPrinter
      x-permission: [stores]
      parameters: [*printersStore]
      requestBody: &givesStation { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/PrinterStation' } } } }
      responses:
        '200': { description: Its secret is shown this once., content: { application/json: { schema: { $ref: '#/components/schemas/AddedPrinter' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /stores/{storeId}/printers/{id}:
    post:
      operationId: changePrinterStation
      x-permission: [stores]
      parameters: &namesPrinter [*printersStore, { name: id, in: path, required: true, schema: { type: string } }]
      requestBody: *givesStation
      responses: *answersNothing
    delete:
      operationId: removePrinter
      summary: Its waiting tickets go to the store's first printer.
      x-permission: [stores]
      parameters: *namesPrinter
      responses: *answersNothing
  /stores/{storeId}/printers/{id}/tests:
    post:
      operationId: printTestTicket
      x-permission: [stores]
      parameters: *namesPrinter
      responses: *answersNothing
  /failed_messages:
    get:
      operationId: listFailedMessages
      summary: The last 500 that have not arrived, the latest first.
      x-permission: [care]
      parameters: [{ name: channel, in: query, schema: { $ref: '#/components/schemas/MessageChannel' } }]
      responses:
        '200':
          description: The messages.
          content:
            application/json:
              schema:
                type: object
                required: [messages, total]
                properties: { messages: { type: array, items: { $ref: '#/components/schemas/FailedMessage' } }, total: { type: integer } }
        default: { $ref: '#/components/responses/Refused' }
  /failed_messages/resends:
    post:
      operationId: resendMessages
      summary: Sends them again, all or none. One that has left the list is passed over, so a repeat sends nothing.
      x-permission: [care]
      requestBody: &namesMessages
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: { ids: { type: array, minItems: 1, maxItems: 500, items: { type: string, maxLength: 100 } } }
      responses:
        '200':
          description: How many went back to the outbox.
          content: { application/json: { schema: { type: object, required: [count], properties: { count: { type: integer } } } } }
        default: { $ref: '#/components/responses/Refused' }
  /failed_messages/dismissals:
    post:
      operationId: dismissMessages
      summary: Takes them off the list. One that is still being tried comes back if it fails again.
      x-permission: [care]
      requestBody: *namesMessages
      responses: *answersNothing

  # Incidents
  /replays/{reference}:
    get:
      operationId: getReplay
      summary: What pages have reported under a diner's reference in the last 14 days, and the server's steps for its order. The chart viewer opens it.
      x-permission: care
      parameters: [{ name: reference, in: path, required: true, schema: { type: string, pattern: '^[\da-fA-F]{8}$' } }]
      responses:
        '200': { description: 'The replay, whose lists may be empty.', content: { application/json: { schema: { $ref: '#/components/schemas/Replay' } } } }
        default: { $ref: '#/components/responses/Refused' }

  # Setting up
  /setup:
    get:
      operationId: getSetup
      summary: How far the chain has come on the way to its first order.
      x-permission: [stores]
      responses:
        '200': { description: What there is., content: { application/json: { schema: { $ref: '#/components/schemas/Setup' } } } }
        default: { $ref: '#/components/responses/Refused' }
  /setup/blockers:
    get:
      operationId: listBlockers
      summary: What stands between this server and production, as `forecourt check` finds it. It asks the outside services.
      x-permission: [stores]
      responses:
        '200':
          description: Empty where nothing does.
          content:
            application/json:
              schema:
                type: object
                required: [blockers]
                properties:
                  blockers:
                    type: array
                    items: { type: object, required: [subject, text], properties: { subject: { type: string }, text: { type: string } } }
        default: { $ref: '#/components/responses/Refused' }

components:
  responses:
    Refused: { description: A refusal., content: { application/json: { schema: { $ref: './order.yaml#/components/schemas/RefusalBody' } } } }
  schemas:
    # Signing in
    Role: { type: string, enum: [owner, marketer, finance, support, manager, crew] }
    Permission: { type: string, enum: [menu, offers, site, stores, hours, people, crew, keys, history, reports, care, board] }
    Person:
      type: object
      required: [email, role]
      properties:
        email: { type: string }
        role: { $ref: '#/components/schemas/Role' }
        store_ids: { type: array, items: { type: string }, description: "The stores that the login is held to, those of its groups included. Without it, all." }
    OfficeSession:
      type: object
      properties:
        person: { $ref: '#/components/schemas/Person' }
        step: { type: string, enum: [code, enrol], description: 'The password was right, and this is still to do.' }
    Enrolment:
      type: object
      required: [secret, uri]
      properties:
        secret: { type: string, description: 'In base 32, for typing in.' }
        uri: { type: string, description: 'An `otpauth:` address, for a QR code.' }
    LinkKind: { type: string, enum: [first_owner, invitation, reset] }
    LinkFacts:
      type: object
      required: [kind]
      properties:
        kind: { $ref: '#/components/schemas/LinkKind' }
        email: { type: string }
        role: { $ref: '#/components/schemas/Role' }
    OwnLogin:
      type: object
      required: [has_authenticator, needs_authenticator, recovery_codes_left]
      properties:
        has_authenticator: { type: boolean }
        needs_authenticator: { type: boolean }
        recovery_codes_left: { type: integer }

    # Changes
    RecordKind: { type: string, enum: [category, item, option_group, local_menu, store, group, offer, coupon, programme, chain, brands, home] }
    StoreTime: { type: string, pattern: '^\d{4}-\d{2}-\d{2} \d{2}:\d{2}$', description: "A time on each store's own clock." }
    ChangeState: { type: string, enum: [draft, scheduled, live, ended, undone] }
    Field:
      type: object
      required: [kind, id, path]
      properties:
        kind: { $ref: '#/components/schemas/RecordKind' }
        id: { type: string, minLength: 1, maxLength: 300 }
        path:
          type: array
          maxItems: 8
          items: { type: string, maxLength: 300 }
          description: Empty for the whole record. A step into a list names the `id` of one of its entries.
    Edit:
      allOf:
        - $ref: '#/components/schemas/Field'
        - type: object
          properties:
            value: { description: Without it the field or the record is removed. }
            before: { description: What the editor saw there. Without it there was nothing. }
    Fault:
      allOf:
        - $ref: '#/components/schemas/Field'
        - type: object
          required: [subject, message]
          properties:
            subject: { type: string, description: The record's name. }
            message: { type: string }
    Draft:
      type: object
      required: [edits, faults]
      properties:
        id: { type: string, description: Its change. Absent until the first edit. }
        edits: { type: array, items: { $ref: '#/components/schemas/Edit' } }
        faults: { type: array, items: { $ref: '#/components/schemas/Fault' } }
    Change:
      type: object
      required: [id, state, author, summary, created_at]
      properties:
        id: { type: string }
        state: { $ref: '#/components/schemas/ChangeState' }
        author: { type: string }
        summary: { type: string, description: 'Its name, or else what it does in a line.' }
        created_at: { type: integer }
        published_at: { type: integer }
        starts: { $ref: '#/components/schemas/StoreTime' }
        ends: { $ref: '#/components/schemas/StoreTime' }
        undoes: { type: string }
        undone_by: { type: string }
    ReviewLine:
      type: object
      required: [text, fields]
      properties:
        text: { type: string, examples: ['Large Cheese Pizza, $14 → $15, at 12 stores'] }
        fields: { type: array, items: { $ref: '#/components/schemas/Field' }, description: 'The edits that it tells of. Once published, the first, or of a timed change the first 100.' }
    TimedChange:
      type: object
      description: What a change that has yet to start, or that will end, does to the records that were asked for.
      required: [change, edits, lines]
      properties:
        change: { $ref: '#/components/schemas/Change' }
        edits: { type: array, items: { $ref: '#/components/schemas/Edit' } }
        lines: { type: array, items: { $ref: '#/components/schemas/ReviewLine' }, description: Of the change's first 200. }
    Conflict:
      type: object
      required: [field, subject, mine, theirs]
      properties:
        field: { $ref: '#/components/schemas/Field' }
        subject: { type: string, examples: ['Small Coffee, price'] }
        mine: { type: string }
        theirs: { type: string }
        author: { type: string, description: Who saved theirs. }
    StrandedOrder:
      type: object
      required: [short_id, store, due, reason]
      properties: { short_id: { type: string }, store: { type: string }, due: { type: string }, reason: { type: string } }
    Review:
      type: object
      required: [change, digest, lines, more_lines, faults, conflicts, warnings, stranded]
      properties:
        change: { $ref: '#/components/schemas/Change' }
        digest: { type: string, description: 'Changes with the edits, the warnings and the stranded orders.' }
        lines: { type: array, items: { $ref: '#/components/schemas/ReviewLine' }, description: The first 200. }
        more_lines: { type: integer }
        faults: { type: array, items: { $ref: '#/components/schemas/Fault' } }
        conflicts: { type: array, items: { $ref: '#/components/schemas/Conflict' } }
        warnings: { type: array, items: { type: string } }
        stranded: { type: array, items: { $ref: '#/components/schemas/StrandedOrder' } }

    # Records
    Records:
      description: The shape of each kind. A coupon's `id` is its code in capitals. The one `programme`, `chain`, `brands` and `home` each have their kind as their id.
      type: object
      required: [category, item, option_group, local_menu, store, group, offer, coupon, programme, chain, brands, home]
      properties:
        category: { $ref: '#/components/schemas/Category' }
        item: { $ref: '#/components/schemas/Item' }
        option_group: { $ref: '#/components/schemas/SharedOptionGroup' }
        local_menu: { $ref: '#/components/schemas/LocalMenu' }
        store: { $ref: '#/components/schemas/StoreSettings' }
        group: { $ref: '#/components/schemas/StoreGroup' }
        offer: { $ref: '#/components/schemas/OfferRecord' }
        coupon: { $ref: '#/components/schemas/CouponRecord' }
        programme: { $ref: '#/components/schemas/ProgrammeRecord' }
        chain: { $ref: '#/components/schemas/ChainLook' }
        brands: { $ref: '#/components/schemas/BrandsRecord' }
        home: { $ref: '#/components/schemas/HomeRecord' }

    # The site
    BrandsRecord:
      type: object
      required: [id, brands, amenities, links]
      properties:
        id: { type: string }
        brands:
          type: array
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: string, description: "As it appears in a store's `types`." }
              name: { type: string, maxLength: 60 }
              tagline: { type: string, maxLength: 120 }
              filter: { type: string, description: The amenity of the stores that have it. Without one every store has it. }
              flag: { type: string, description: 'Its name in `/find-a-store/{flag}`.' }
              icon: { type: string }
              image: { type: string }
        amenities:
          type: array
          description: The locator's filters.
          items:
            type: object
            required: [id, name]
            properties:
              id: { type: string, description: "As it appears in a store's `filters`." }
              name: { type: string, maxLength: 60 }
              parent: { type: string, description: A store with this amenity also matches that one. }
        links:
          type: array
          description: Those of the mega-menu.
          items:
            type: object
            required: [id, name, url]
            properties:
              id: { type: string }
              name: { type: string, maxLength: 60 }
              url: { type: string }
              text: { type: string }
              filter: { type: string }
              image: { type: string }
    HomeRecord:
      type: object
      required: [id, promotions, show_deals, show_menu, show_brands, show_rewards]
      properties:
        id: { type: string }
        headline: { type: string, maxLength: 70 }
        text: { type: string, maxLength: 160 }
        image: { type: string }
        promotions: { type: array, items: { $ref: '#/components/schemas/PromotionRecord' } }
        show_deals: { type: boolean }
        show_menu: { type: boolean }
        show_brands: { type: boolean }
        show_rewards: { type: boolean }
    PromotionRecord:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string, maxLength: 70 }
        text: { type: string, maxLength: 200 }
        image: { type: string }
        button: { type: string, maxLength: 30 }
        url: { type: string, description: "Without one it leads to the diner's menu, or to the locator." }
        starts: { type: string, description: Its first day. }
        ends: { type: string, description: Its last day. }

    # Menu
    Category:
      type: object
      required: [id, name, position]
      properties:
        id: { type: string }
        name: { type: string }
        position: { type: number, description: Lowest first. It need not be whole. }
        brand: { type: string, description: The `type` of the chain's brand under which it is listed. }
    Size:
      type: object
      required: [id, name, price]
      properties:
        id: { type: string, description: 'Made from its first name, so that items share it and an option can be priced by it.' }
        name: { type: string }
        price: { type: number }
        is_default: { type: boolean }
        calories: { type: integer }
        sku: { type: string }
        plu: { type: string }
        upc: { type: string }
    Option:
      type: object
      required: [id, name, price]
      properties:
        id: { type: string }
        name: { type: string }
        price: { type: number }
        prices: { type: object, additionalProperties: { type: number }, description: By the size's id; replaces `price`. }
        size: { type: string, description: Offered with the size of this id only. }
        image: { type: string }
        is_default: { type: boolean }
        is_sold_out: { type: boolean }
        calories: { type: integer }
        allergens: { type: array, items: { type: string } }
        sku: { type: string }
        plu: { type: string }
    SharedOptionGroup:
      type: object
      required: [id, name, min, max, quantities, multiselect, options]
      properties:
        id: { type: string }
        name: { type: string }
        min: { type: integer }
        max: { type: integer, description: 0 is no limit. }
        quantities: { type: boolean }
        multiselect: { type: boolean }
        options: { type: array, items: { $ref: '#/components/schemas/Option' } }
    Halves:
      type: object
      description: The ids of the option groups that hold a pizza's toppings.
      required: [whole, left, right, allow_doubling]
      properties: { whole: { type: string }, left: { type: string }, right: { type: string }, allow_doubling: { type: boolean } }
    Item:
      type: object
      required: [id, name, description, images, category, position, sizes, option_groups, halves, is_sold_out, tobacco, alcohol, enable_quantity, new]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: string }
        images: { type: array, items: { type: string } }
        category: { type: string, description: Its id. }
        position: { type: number, description: 'Within its category, lowest first.' }
        sizes: { type: array, items: { $ref: '#/components/schemas/Size' } }
        option_groups: { type: array, items: { type: string }, description: Their ids. }
        halves: { type: array, items: { $ref: '#/components/schemas/Halves' } }
        item_slots: { type: array, items: { $ref: './order.yaml#/components/schemas/ItemSlot' }, description: On combos only. A choice's `size` is an id. }
        is_sold_out: { type: boolean }
        tobacco: { type: boolean }
        alcohol: { type: boolean }
        enable_quantity: { type: boolean }
        new: { type: boolean }
        featured: { type: boolean }
        hours: { $ref: './order.yaml#/components/schemas/DayHours' }
        starts: { $ref: './order.yaml#/components/schemas/LocalDate' }
        ends: { $ref: './order.yaml#/components/schemas/LocalDate' }
        calories: { type: integer }
        allergens: { type: array, items: { type: string } }
        dietary: { type: array, items: { type: string } }
        tax_class: { type: string }
        deposit: { type: number }
        stock: { type: integer }
        requires_filter: { type: string }
        order_type: { type: string, enum: [takeout, delivery, both] }
        sku: { type: string }
        plu: { type: string }
        upc: { type: string }
    LocalItem:
      type: object
      description: What differs from the chain's item. An import may have set its other fields too, as the order API names them.
      properties:
        sizes: { type: array, items: { $ref: '#/components/schemas/Size' }, description: Only on an item that the chain does not have. }
        position: { type: number, description: Among such items. }
        prices: { type: object, additionalProperties: { type: number }, description: By the size's id. }
        available: { type: boolean }
        is_sold_out: { type: boolean }
    LocalMenu:
      type: object
      description: How the menu of a store or a group differs from the chain's. An edit of one that does not exist makes it.
      required: [id]
      properties:
        id: { type: string, examples: ['store:104', 'group:maine'] }
        items: { type: object, additionalProperties: { $ref: '#/components/schemas/LocalItem' }, description: By the item's id. }

    # Stores
    StoreSettings:
      allOf:
        - $ref: './order.yaml#/components/schemas/StoreProfile'
        - type: object
          description: What diners never see.
          properties:
            defaulted: { type: array, items: { type: string, enum: [hours, taxes] }, description: Settings that an import had to assume. }
            manager_email: { type: string }
            pause_when_unattended: { type: boolean }
            pip_max_amount: { type: number }
            pip_max_open_orders: { type: integer }
    StoreAddress:
      type: object
      description: A zip, or a city and a state, is enough. An id and a name that are left out are made from the address.
      properties:
        id: { type: string, maxLength: 1000 }
        name: { type: string, maxLength: 1000 }
        address: { type: string, maxLength: 1000 }
        city: { type: string, maxLength: 1000 }
        state: { type: string, maxLength: 1000 }
        zip: { type: string, maxLength: 1000 }
        phone: { type: string, maxLength: 1000 }
    StoreGroup:
      type: object
      description: The stores listed, and those that are in one of its states and have all of its filters.
      required: [id, name, position]
      properties:
        id: { type: string }
        name: { type: string }
        position: { type: number, description: 'Where two groups set the same value, the lower wins.' }
        stores: { type: array, items: { type: string } }
        states: { type: array, items: { type: string } }
        filters: { type: array, items: { type: string } }

    # Offers and loyalty
    Benefit:
      type: object
      description: One of a new price, a percent off, or an amount off.
      properties: { price: { type: number, minimum: 0 }, percent: { type: number }, amount: { type: number, minimum: 0 } }
    Selection:
      type: object
      description: Items by their ids, and categories and sizes by their names, which follow a rename. Anything, where it names no items and no categories.
      properties:
        items: { type: array, items: { type: string } }
        categories: { type: array, items: { type: string } }
        sizes: { type: array, items: { type: string } }
    OfferPart:
      allOf:
        - $ref: '#/components/schemas/Selection'
        - $ref: '#/components/schemas/Benefit'
        - type: object
          required: [qty]
          properties: { qty: { type: integer }, distinct: { type: boolean, description: Each unit is a different item. } }
    Cheapest:
      allOf:
        - $ref: '#/components/schemas/Benefit'
        - { type: object, required: [qty], properties: { qty: { type: integer } } }
    Period:
      type: object
      description: When and where something holds. With `stores` or `groups`, at those stores and at those of the groups.
      properties:
        starts: { $ref: './order.yaml#/components/schemas/LocalDate' }
        ends: { $ref: './order.yaml#/components/schemas/LocalDate' }
        hours: { $ref: './order.yaml#/components/schemas/WeekHours' }
        stores: { type: array, items: { type: string } }
        groups: { type: array, items: { type: string } }
    OrderTerms:
      type: object
      properties:
        order_type: { type: string, enum: [takeout, delivery, both] }
        min_subtotal: { type: number, minimum: 0 }
        max_discount: { type: number }
    Conditions:
      allOf:
        - $ref: '#/components/schemas/Period'
        - $ref: '#/components/schemas/OrderTerms'
        - type: object
          properties:
            members_only: { type: boolean }
            max_uses: { type: integer, minimum: 0 }
            max_uses_per_customer: { type: integer }
    Named:
      type: object
      required: [id, name]
      properties: { id: { type: string, minLength: 1 }, name: { type: string, minLength: 1 }, description: { type: string } }
    OfferRecord:
      allOf:
        - $ref: '#/components/schemas/Named'
        - $ref: '#/components/schemas/Benefit'
        - $ref: '#/components/schemas/Conditions'
        - type: object
          required: [parts]
          properties:
            parts: { type: array, items: { $ref: '#/components/schemas/OfferPart' }, description: Empty for an offer on the whole order. }
            cheapest: { $ref: '#/components/schemas/Cheapest' }
            free_delivery: { type: boolean }
            code: { type: string, description: It applies only once this is entered. }
            needs_coupon: { type: boolean, description: It applies only through a coupon that names it. }
            max_per_order: { type: integer }
    CouponRecord:
      allOf:
        - $ref: '#/components/schemas/Conditions'
        - type: object
          required: [id, code, name]
          properties:
            id: { type: string }
            code: { type: string, minLength: 1 }
            name: { type: string, minLength: 1 }
            percent: { type: number, minimum: 0, maximum: 100 }
            amount: { type: number, minimum: 0 }
            offer: { type: string, description: The id of the offer that it unlocks. }
            stackable: { type: boolean }
            batch: { type: string }
    Bonus:
      allOf:
        - $ref: '#/components/schemas/Named'
        - $ref: '#/components/schemas/Selection'
        - $ref: '#/components/schemas/Period'
        - { type: object, properties: { multiplier: { type: number }, points: { type: integer, description: For each unit. } } }
    Club:
      allOf:
        - $ref: '#/components/schemas/Named'
        - $ref: '#/components/schemas/Selection'
        - { type: object, required: [stamps, reward], properties: { stamps: { type: integer }, reward: { type: string, description: Its id. } } }
    Reward:
      allOf:
        - $ref: '#/components/schemas/Named'
        - $ref: '#/components/schemas/Benefit'
        - $ref: '#/components/schemas/Period'
        - $ref: '#/components/schemas/OrderTerms'
        - type: object
          properties:
            points: { type: integer, description: Its price. Without one it is only ever given. }
            valid_days: { type: integer }
            parts: { type: array, items: { $ref: '#/components/schemas/OfferPart' } }
            cheapest: { $ref: '#/components/schemas/Cheapest' }
            cents_per_gallon: { type: number }
            max_gallons: { type: number }
    ProgrammeRecord:
      type: object
      required: [id, name, points_per_dollar]
      properties:
        id: { type: string }
        name: { type: string, minLength: 1 }
        points_per_dollar: { type: number }
        points_per_gallon: { type: number }
        expire_months: { type: integer }
        bonuses: { type: array, items: { $ref: '#/components/schemas/Bonus' } }
        clubs: { type: array, items: { $ref: '#/components/schemas/Club' } }
        rewards: { type: array, items: { $ref: '#/components/schemas/Reward' } }
        welcome_reward: { type: string }
        birthday_reward: { type: string }
    TrialSubject:
      type: object
      required: [kind, id]
      properties:
        kind: { type: string, enum: [offer, coupon, programme, reward, club, bonus] }
        id: { type: string, maxLength: 300 }
    TrialLine:
      type: object
      description: An item with its default options.
      required: [item, quantity]
      properties:
        item: { type: string, maxLength: 300 }
        size: { type: string, maxLength: 300, description: 'Its name. Without it, the default size.' }
        quantity: { type: integer, minimum: 1, maximum: 99 }
    TrialSetting:
      type: object
      properties: &trialSetting
        store_id: { type: string, maxLength: 300 }
        time: { $ref: '#/components/schemas/StoreTime' }
        order_type: { $ref: './order.yaml#/components/schemas/OrderType' }
        is_member: { type: boolean }
        lines: { type: array, maxItems: 50, items: { $ref: '#/components/schemas/TrialLine' } }
    Verdict:
      type: object
      required: [applies, headline, reasons]
      properties:
        applies: { type: boolean }
        headline: { type: string, examples: [It takes $4.50 off] }
        reasons: { type: array, items: { type: string } }
    TriedLine:
      type: object
      required: [name, sizes, unit_price, deals]
      properties:
        name: { type: string }
        sizes: { type: array, items: { type: string }, description: The names of those that it comes in. }
        unit_price: { type: number }
        deals:
          type: array
          items: { type: object, required: [name, units], properties: { name: { type: string }, units: { type: integer } } }
        problem: { type: string, description: Why a diner could not order it. }
    Trial:
      type: object
      required: [setting, store_name, verdict, notes, lines, bill, total]
      properties:
        setting:
          type: object
          required: [store_id, time, order_type, is_member, lines]
          properties: *trialSetting
        store_name: { type: string }
        verdict: { $ref: '#/components/schemas/Verdict' }
        notes: { type: array, items: { type: string }, description: 'What else stands in the way of such an order, such as a closed store.' }
        lines: { type: array, items: { $ref: '#/components/schemas/TriedLine' }, description: In the order of the setting's. }
        bill:
          type: array
          description: The subtotal, each discount below zero, fees and taxes. They add up to the total.
          items: { type: object, required: [name, amount], properties: { name: { type: string }, amount: { type: number } } }
        total: { type: number }
        earns: { type: string, examples: [120 points and 2 Coffee Club stamps] }
    DealUses:
      type: object
      description: By id, for those that have been used.
      required: [offer, coupon]
      properties:
        offer: { type: object, additionalProperties: { type: integer } }
        coupon: { type: object, additionalProperties: { type: integer } }
    CodeBatch:
      type: object
      required: [name, title, count, used]
      properties:
        name: { type: string }
        title: { type: string, description: What diners see its codes called. }
        count: { type: integer }
        used: { type: integer }
        ends: { $ref: './order.yaml#/components/schemas/LocalDate' }
    CodeBatchRequest:
      type: object
      properties:
        batch: { type: string, maxLength: 1000, description: Its name. A repeat is refused. }
        count: { type: number }
        offer: { type: string, maxLength: 300 }
        like: { type: string, maxLength: 300 }
        prefix: { type: string, maxLength: 1000 }
        ends: { type: string, maxLength: 100 }

    # Import
    ImportSubject: { type: string, enum: [stores, groups, menu, offers, coupons, loyalty] }
    ImportChoices:
      type: object
      required: [subject]
      properties:
        subject: { $ref: '#/components/schemas/ImportSubject' }
        columns:
          type: object
          maxProperties: 1000
          additionalProperties: { type: string, maxLength: 100 }
          description: By heading, the field that a column holds. An empty name leaves the column out.
        fill:
          type: object
          maxProperties: 100
          additionalProperties: { type: string, maxLength: 1000 }
          description: By field, a value for the rows that give none.
        skip_bad_rows: { type: boolean }
        close_missing: { type: boolean, description: Of stores. Closes those that the file leaves out. }
        update: { type: boolean, description: Of a menu. Changes only what the file has. }
        group: { type: string, maxLength: 100, description: Of a menu. It is this group's. }
        stores: { type: array, maxItems: 1000, items: { type: string, maxLength: 100 }, description: Of a menu. It is these stores'. }
    ImportColumn:
      type: object
      required: [heading, samples, use]
      properties:
        heading: { type: string }
        samples: { type: array, items: { type: string } }
        use: { type: string, enum: [field, amenity, till, unused, ignored], description: "`till` is a column of a point of sale's own layout." }
        field: { type: string }
    ImportFinding:
      type: object
      required: [message]
      properties: { row: { type: string }, column: { type: string }, message: { type: string } }
    ImportWarning:
      type: object
      required: [topic, count, examples]
      properties:
        topic: { type: string }
        count: { type: integer }
        examples: { type: array, items: { $ref: '#/components/schemas/ImportFinding' }, description: The first 100. }
    ImportOutcome:
      type: object
      required: [columns, fields, notes, warnings, errors, bad_rows]
      properties:
        problem: { type: string, description: Why the file as a whole could not be taken. }
        columns: { type: array, items: { $ref: '#/components/schemas/ImportColumn' } }
        fields: { type: array, items: { type: string }, description: Those that a column can hold. }
        notes: { type: array, items: { type: string } }
        warnings: { type: array, items: { $ref: '#/components/schemas/ImportWarning' } }
        errors: { type: array, items: { $ref: '#/components/schemas/ImportFinding' }, description: 'The first 2,000.' }
        bad_rows: { type: integer }
        counts:
          type: object
          description: What the good rows change. Absent where nothing can be taken.
          required: [added, updated, unchanged, removed]
          properties: { added: { type: integer }, updated: { type: integer }, unchanged: { type: integer }, removed: { type: integer } }
        change_id: { type: string, description: The draft that was made. }
    ImportProgress:
      type: object
      required: [text]
      properties: { text: { type: string }, share: { type: number, description: 'From 0 to 1, where it is known.' } }
    ImportRun:
      type: object
      required: [id, progress]
      properties:
        id: { type: string }
        progress: { $ref: '#/components/schemas/ImportProgress' }
        outcome: { $ref: '#/components/schemas/ImportOutcome' }

    # People
    Access:
      type: object
      description: Stores and groups are for a manager, for crew, and for a login without a role, which opens only their boards.
      required: [store_ids, group_ids]
      properties:
        role: { $ref: '#/components/schemas/Role' }
        store_ids: { type: array, items: { type: string } }
        group_ids: { type: array, items: { type: string } }
    Login:
      allOf:
        - $ref: '#/components/schemas/Access'
        - type: object
          required: [email, is_invited, has_authenticator]
          properties:
            email: { type: string }
            is_invited: { type: boolean, description: It has no password yet. }
            has_authenticator: { type: boolean }
    Handover:
      type: object
      required: [is_mailed]
      properties:
        is_mailed: { type: boolean }
        link: { type: string, description: 'A path to pass on, where the shop sends no mail.' }
    Workplace: { type: object, required: [id, name], properties: { id: { type: string }, name: { type: string } } }
    Workplaces:
      type: object
      required: [stores, groups]
      properties:
        stores: { type: array, items: { $ref: '#/components/schemas/Workplace' } }
        groups: { type: array, items: { $ref: '#/components/schemas/Workplace' } }
    TillKey:
      type: object
      required: [name, created_at]
      properties:
        name: { type: string }
        store_ids: { type: array, items: { type: string }, description: 'Without it, all.' }
        is_point_of_sale: { type: boolean }
        created_at: { type: integer }

    # History
    HistorySubject: { type: string, enum: [change, refund, care, login, role, key] }
    AuditEntry:
      type: object
      required: [id, timestamp, by, subject, text]
      properties:
        id: { type: string }
        timestamp: { type: integer }
        by: { type: string, description: "An email, `till NAME`, `diner`, `system`, or `operator` for the command line." }
        subject: { $ref: '#/components/schemas/HistorySubject' }
        text: { type: string }
        change_id: { type: string }
    HistoryPage:
      type: object
      required: [entries]
      properties:
        entries: { type: array, items: { $ref: '#/components/schemas/AuditEntry' } }
        next: { type: string, description: 'There are earlier entries. A search reads only so many at once, so a short page can have it too.' }

    # Reports
    ReportName: { type: string, enum: [sales, taxes, tips, tenders, items, options, offers, loyalty, kitchen, cancellations, funnel, payments] }
    Breakdown:
      type: string
      description: What a report has a row for.
      enum: [day_and_store, day, hour, store, state, type, tax, tender, item, size, option, offer, reason, step, payment, kind]
    ReportKind:
      type: object
      required: [name, title, about, breakdowns]
      properties:
        name: { $ref: '#/components/schemas/ReportName' }
        title: { type: string }
        about: { type: string, description: One sentence. }
        breakdowns:
          type: array
          items: { type: object, required: [by, label], properties: { by: { $ref: '#/components/schemas/Breakdown' }, label: { type: string } } }
    ReportChoices:
      type: object
      required: [today, reports, stores, groups]
      properties:
        has_demo_orders: { type: boolean, description: The figures include the demo's invented orders. }
        today: { type: string, format: date, description: The latest business day that has begun at one of the stores. }
        reports: { type: array, items: { $ref: '#/components/schemas/ReportKind' } }
        stores: { type: array, items: { $ref: '#/components/schemas/Workplace' } }
        groups: { type: array, items: { $ref: '#/components/schemas/Workplace' } }
    ReportColumn:
      type: object
      required: [key, label, type, is_figure]
      properties:
        key: { type: string }
        label: { type: string }
        type:
          type: string
          description: '`money` is dollars, `percent` runs to 100, `hour` from 0 to 23, `time` is ISO 8601, and `store` is an id in `store_names`.'
          enum: [text, date, time, hour, store, count, money, percent, minutes]
        is_figure: { type: boolean, description: 'A figure has a total and opens orders. The other columns, which come first, name the row.' }
    ReportCells: { type: object, description: 'By column key. An average of nothing is null.', additionalProperties: { type: [string, number, 'null'] } }
    ReportRow:
      type: object
      required: [key, cells]
      properties:
        key: { type: string, description: Names the row to `listReportOrders`. }
        cells: { $ref: '#/components/schemas/ReportCells' }
        before: { $ref: '#/components/schemas/ReportCells', description: 'The same row in the period before, if it had one. A day is matched by its place in the period.' }
    Report:
      type: object
      required: [name, by, from, to, columns, lead, rows, row_count, totals, before, store_names, is_filling]
      properties:
        name: { $ref: '#/components/schemas/ReportName' }
        by: { $ref: '#/components/schemas/Breakdown' }
        from: { type: string, format: date }
        to: { type: string, format: date }
        columns: { type: array, items: { $ref: '#/components/schemas/ReportColumn' } }
        lead: { type: string, description: The key of the figure to plot. }
        rows: { type: array, items: { $ref: '#/components/schemas/ReportRow' } }
        row_count: { type: integer, description: Of all pages. }
        totals: { $ref: '#/components/schemas/ReportCells' }
        before:
          type: object
          description: As many days, ending on the day before `from`.
          required: [from, to, totals]
          properties: { from: { type: string, format: date }, to: { type: string, format: date }, totals: { $ref: '#/components/schemas/ReportCells' } }
        store_names: { type: object, additionalProperties: { type: string }, description: Of the stores in these rows. }
        is_filling: { type: boolean, description: Orders from before an upgrade are still being entered. }
    ReportOrder:
      type: object
      description: An order, a cart that was never placed, or a till's sale. What it lacks is left out.
      required: [id, date]
      properties:
        id: { type: string }
        date: { type: string, format: date, description: The business day on which it counts toward the figure. }
        store_id: { type: string }
        store_name: { type: string }
        short_id: { type: string }
        type: { type: string }
        status: { type: string }
        due_timestamp: { type: integer }
        total: { type: number, description: With the tip. }
        share: { type: number, description: "What it adds to the figure, in the column's unit." }
    ReportOrders:
      type: object
      required: [orders]
      properties:
        orders: { type: array, items: { $ref: '#/components/schemas/ReportOrder' } }
        next: { type: string }
    PaymentDifference:
      type: object
      required: [kind, payment, text, here, there, gateway, transaction, timestamp, order]
      properties:
        kind: { type: string, enum: [missing_here, missing_there, amount, state] }
        payment: { type: string, enum: [charge, void, refund] }
        text: { type: string }
        here: { type: number, description: What it adds to the money taken by our record. A void or a refund is below zero. }
        there: { type: number, description: The same by the gateway's. }
        gateway: { type: string }
        transaction: { type: string, description: The gateway's reference. A refund that a person confirmed may have none. }
        timestamp: { type: integer }
        order: { $ref: '#/components/schemas/ReportOrder', description: 'With an empty id, where it belongs to no order or cart.' }
    PaymentCheck:
      type: object
      required: [compared, here, there, unchecked, differences]
      properties:
        compared: { type: integer, description: How many transactions. }
        here: { type: number, description: Their net by our record. }
        there: { type: number, description: Their net by the gateways'. }
        unchecked: { type: integer, description: How many payments went through a gateway that is no longer set up. }
        differences: { type: array, items: { $ref: '#/components/schemas/PaymentDifference' }, description: Oldest first. }
    DayFigures:
      type: object
      required: [date, net, orders, average]
      properties:
        date: { type: string, format: date }
        net: { type: number }
        orders: { type: integer }
        average: { type: [number, 'null'] }
    Concern:
      type: object
      required: [kind, count, text, orders]
      properties:
        kind: { type: string, enum: [late, unattended, refund_failed, payment_review, message_failed] }
        count: { type: integer }
        text: { type: string, description: 'Such as "2 orders are late."' }
        orders: { type: array, items: { $ref: '#/components/schemas/ReportOrder' }, description: The first fifty. }
    Dashboard:
      type: object
      required: [today, week_ago, late, paused, concerns]
      properties:
        today: { $ref: '#/components/schemas/DayFigures', description: 'The `sales` report of that date has the hours, and the orders behind these.' }
        week_ago: { $ref: '#/components/schemas/DayFigures', description: 'The same weekday, up to the end of the present hour.' }
        late: { $ref: '#/components/schemas/Concern', description: Orders that are past their time and not ready. }
        paused:
          type: array
          items: { type: object, required: [id, name], properties: { id: { type: string }, name: { type: string }, until: { type: integer } } }
        concerns: { type: array, items: { $ref: '#/components/schemas/Concern' }, description: Whatever else needs a person. None has a count of 0. }

    # Care
    Tone: { type: string, enum: [neutral, info, success, warning, error] }
    Fate:
      type: object
      required: [name, tone]
      properties: { name: { type: string }, tone: { $ref: '#/components/schemas/Tone' } }
    CareStore:
      type: object
      description: Absent for a payment whose cart has expired.
      required: [name, tz]
      properties: { name: { type: string }, tz: { type: string } }
    FoundOrder:
      type: object
      description: An order, or without `short_id` a payment that placed none.
      required: [id, timestamp, amount, status]
      properties:
        id: { type: string, description: "The order's, or the payment attempt's." }
        short_id: { type: string }
        timestamp: { type: integer }
        store: { $ref: '#/components/schemas/CareStore' }
        customer: { $ref: './order.yaml#/components/schemas/PersonalInfo' }
        amount: { type: number }
        last_four: { type: string }
        status: { $ref: '#/components/schemas/Fate' }
    FoundMember:
      type: object
      required: [id, number, contact, has_account]
      properties:
        id: { type: string }
        number: { type: string }
        contact: { $ref: './order.yaml#/components/schemas/PersonalInfo' }
        has_account: { type: boolean, description: Not so for an imported card that nobody has claimed. }
    CareResults:
      type: object
      required: [members, orders, has_more, is_indexing]
      properties:
        members: { type: array, items: { $ref: '#/components/schemas/FoundMember' } }
        orders: { type: array, items: { $ref: '#/components/schemas/FoundOrder' } }
        has_more: { type: boolean, description: There may be older matches. }
        is_indexing: { type: boolean, description: Orders from before an upgrade are still being made searchable. }
    TimelineEvent:
      type: object
      required: [timestamp, kind, tone, title, details]
      properties:
        timestamp: { type: integer }
        kind: { type: string, enum: [payment, refund, step, points, mail, text, print, webhook, courier] }
        tone: { $ref: '#/components/schemas/Tone' }
        title: { type: string }
        details: { type: array, items: { type: string } }
        by: { type: string, description: A login or a till. }
        fate: { $ref: '#/components/schemas/Fate' }
    ChargeSummary:
      type: object
      description: What the diner was charged, and what else their statement may show.
      required: [tone, title, details]
      properties:
        tone: { type: string, enum: [info, warning, error] }
        title: { type: string }
        details: { type: array, items: { type: string } }
    NamedReward:
      type: object
      required: [id, name]
      properties: { id: { type: string }, name: { type: string } }
    Remedies:
      type: object
      description: What support can still do. Other roles do not get it.
      required: [refundable, amount_left, tip_left, may_resend_receipt, returnable_rewards]
      properties:
        refundable: { type: array, items: { $ref: './staff.yaml#/components/schemas/OpenLine' } }
        amount_left: { type: number, description: "Of the whole charge, with its fees and tip." }
        tip_left: { type: number, description: "With its tax, where tips are taxed." }
        may_resend_receipt: { type: boolean }
        returnable_rewards: { type: array, items: { $ref: '#/components/schemas/NamedReward' } }
    CareOrder:
      type: object
      description: Without `order` it is a cart whose payment was tried.
      required: [status, summary, timeline, nearby]
      properties:
        order: { $ref: './order.yaml#/components/schemas/Order' }
        status: { $ref: '#/components/schemas/Fate' }
        store: { $ref: '#/components/schemas/CareStore' }
        customer: { $ref: './order.yaml#/components/schemas/PersonalInfo' }
        diner_id: { type: string }
        reference: { type: string, description: "For support: what a diner's page calls the order or the cart." }
        summary: { $ref: '#/components/schemas/ChargeSummary' }
        timeline: { type: array, items: { $ref: '#/components/schemas/TimelineEvent' }, description: The oldest first. }
        nearby: { type: array, items: { $ref: '#/components/schemas/FoundOrder' }, description: "For support: the same email's others within a day." }
        remedies: { $ref: '#/components/schemas/Remedies' }
    CareReason: { type: string, maxLength: 200, description: "Kept for good, so it may hold no email address or phone number." }
    CareRefund:
      type: object
      description: One of `units`, `amount` and `tip`.
      required: [reason]
      properties:
        units: { $ref: './staff.yaml#/components/schemas/WantedUnits' }
        amount: { type: number, minimum: 0.01, maximum: 1000000 }
        tip: { type: boolean }
        reason: { $ref: '#/components/schemas/CareReason' }
    Grant:
      type: object
      description: Points or a reward. The member's history shows the reason.
      required: [reason]
      properties:
        points: { type: number, description: 'A whole number, up to 100,000 either way. Below zero it is a correction.' }
        reward_id: { type: string, maxLength: 300 }
        reason: { $ref: '#/components/schemas/CareReason' }
    CareDiner:
      type: object
      required: [contact, orders, has_more]
      properties:
        contact: { $ref: './order.yaml#/components/schemas/PersonalInfo' }
        number: { type: string, description: A guest has none. }
        joined_timestamp: { type: integer, description: Absent without an account. }
        loyalty:
          type: object
          required: [standing, ledger, has_older_entries, grantable]
          properties:
            standing: { $ref: './order.yaml#/components/schemas/Standing' }
            ledger:
              type: array
              items: { allOf: [{ $ref: './order.yaml#/components/schemas/LoyaltyEvent' }, { type: object, properties: { by: { type: string } } }] }
            has_older_entries: { type: boolean }
            grantable: { type: array, items: { $ref: '#/components/schemas/NamedReward' } }
        orders: { type: array, items: { $ref: '#/components/schemas/FoundOrder' } }
        has_more: { type: boolean }

    # Printers and messages
    PrinterStation:
      type: object
      required: [name]
      properties:
        name: { type: string, maxLength: 200 }
        categories: { type: array, maxItems: 200, items: { type: string, maxLength: 200 }, description: "Without any, it prints whole orders." }
    KitchenPrinter:
      type: object
      required: [id, store_id, name, categories, state]
      properties:
        id: { type: string }
        store_id: { type: string }
        name: { type: string }
        categories: { type: array, items: { type: string } }
        state: { $ref: './staff.yaml#/components/schemas/PrinterState' }
        seen_at: { type: integer, description: "Its last poll, to within 15 seconds." }
    Printers:
      type: object
      required: [printers, stores]
      properties:
        printers: { type: array, items: { $ref: '#/components/schemas/KitchenPrinter' } }
        stores:
          type: array
          items: { type: object, required: [id, name], properties: { id: { type: string }, name: { type: string } } }
    AddedPrinter:
      type: object
      required: [printer, url, secret]
      properties:
        printer: { $ref: '#/components/schemas/KitchenPrinter' }
        url: { type: string, description: "The printer's Server URL, which ends in the secret." }
        secret: { type: string }
    MessageChannel: { type: string, enum: [mail, text, webhook] }
    FailedMessage:
      type: object
      required: [id, channel, recipient, subject, reason, failed_at, may_send_again]
      properties:
        id: { type: string }
        channel: { $ref: '#/components/schemas/MessageChannel' }
        recipient: { type: string }
        subject: { type: string }
        reason: { type: string }
        failed_at: { type: integer }
        next_try_at: { type: integer, description: Absent once it has been given up on. }
        may_send_again: { type: boolean, description: Not a text that may have arrived or has gone stale. }

    # Incidents
    Replay:
      type: object
      description: Its times are Unix milliseconds, all by the server's clock.
      required: [format, reference, release, reports, server_steps]
      properties:
        format: { type: string, enum: [forecourt-replay/1] }
        reference: { type: string }
        release: { type: string, description: The server's. }
        reports: { type: array, items: { $ref: './order.yaml#/components/schemas/IncidentReport' }, description: 'The latest 20, oldest first.' }
        server_steps: { type: array, items: { $ref: './order.yaml#/components/schemas/RecordedStep' } }

    # Setting up
    Setup:
      type: object
      required: [is_named, stores, items, assumed_taxes, assumed_hours, has_order]
      properties:
        is_named: { type: boolean }
        stores: { type: integer, description: Those that take orders. }
        items: { type: integer }
        assumed_taxes: { type: integer, description: Stores whose tax is only an import's default. }
        assumed_hours: { type: integer }
        has_order: { type: boolean }
        trial_store: { type: string, description: "The id of a store at which to try an order, if possible one that is open." }
    ChainLook:
      type: object
      required: [id, name, brand_color]
      properties:
        id: { type: string }
        name: { type: string, minLength: 1, maxLength: 60 }
        logo: { type: string, maxLength: 2000 }
        brand_color: { type: string }
        favicon: { type: string, maxLength: 2000 }
        typeface: { type: string, enum: [system, helvetica, georgia, own], description: Figtree when absent. }
        font: { type: string, description: "For `own`: the path of an upload." }
        bold_font: { type: string }
        privacy_url: { type: string }
        accessibility_url: { type: string }
        contact_url: { type: string }
        tag_manager_id: { type: string, examples: [GTM-ABC1234] }
