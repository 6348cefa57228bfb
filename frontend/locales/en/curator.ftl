## The curator's pages

curator = Curator
curator-import = Import
curator-models = Models
curator-password = Password
curator-sign-out = Sign out
curator-done-saved = Saved.
curator-done-hidden = Hidden from visitors.
curator-done-shown = Visitors can see it again.
curator-done-deleted = Deleted.
curator-done-password = The password is changed, and every other browser is signed out.
curator-done-added = The model is added, and visitors can choose it.
curator-done-added-untested = The model is added. Check below where its messages go, then test it.

## Signing in

curator-sign-in = Sign in
curator-no-password = No password has been chosen yet. Open the link that CollEX printed in the terminal when it started, or print a new one there:
curator-forgotten = Forgotten the password?
curator-forgotten-how = On the computer that runs CollEX, this command prints a link that sets a new one:
curator-choose-password = Choose a password
curator-choose-password-lead = With it you can import, correct and hide collections. This link works once.
curator-change-password = Change the password
curator-change-password-lead = This signs out every other browser.
curator-current-password = Current password
curator-new-password = New password
curator-repeat-password = New password again
curator-password-rule = At least { $number } characters. A few words make a good one.
curator-password-length = A password must have { $shortest } to { $longest } characters.
curator-passwords-differ = The two new passwords differ. Type them again.
curator-wrong-password = That is not the password.
curator-throttled = Too many wrong passwords. Try again in { $number } s.
curator-signed-out = You are not signed in, so nothing was changed.
curator-stale-link = This link has been used, or is too old.

## Collections

curator-about = Details
curator-records = Records
curator-quality = Quality
curator-title = Title
curator-description = Description
curator-contacts = Contacts, one on each line
curator-fields = Fields
curator-private = Private
curator-private-fields = Private fields
curator-private-count = Private fields: { $number }
curator-private-lead = A ticked field reaches no visitor, search or model, and is taken out of old chats for good.
curator-card-first = First field on a card
curator-card-second = Second field on a card
curator-automatic = Automatic
curator-update = Update and export
curator-update-lead = Your corrections and marks outlast a newer export. The download has everything, private fields too, and imports back unchanged.
curator-upload-newer = Upload a newer export
curator-export = Download as ZIP
curator-withdraw = Hide or delete
curator-withdraw-lead = Either takes it out of search, counts and old chats at once. What is hidden stays hidden after an import, and you can show it again.
curator-hide = Hide from visitors
curator-show = Show to visitors
curator-hidden = Hidden
curator-collection-hidden = This collection is hidden from visitors.
curator-delete = Delete…
curator-delete-confirm = Delete for good
curator-delete-collection-warning = This deletes “{ $title }” ({ $records }) with its pictures and your corrections. It cannot be undone.
curator-unconfirmed = Nothing was deleted, because it was not confirmed.

## Records

curator-find = Find by number, title or any field
curator-only = Show
curator-only-all = All
curator-corrected = Corrected
curator-correct-lead = Each line of a field is one value. Your corrections outlast every import.
curator-source-says = Source:
curator-source-blank = (empty)
curator-revert = Revert
curator-revert-field = Revert: { $field }
curator-blank-fields = Empty fields ({ $number })
curator-as-visitor = See it as a visitor
curator-record-hidden = This record is hidden from visitors.
curator-delete-record-warning = This deletes the record with its pictures and your corrections. An import that still has it brings it back; hide it to keep it away.

## Quality

curator-flaw-broken-picture = Missing or broken picture
curator-flaw-no-picture = No picture
curator-flaw-same-picture = Same picture as another record
curator-flaw-alike-picture = Nearly the same picture as another record
curator-flaw-no-title = No title
curator-flaw-unread-date = Date not understood
curator-flawless = Nothing needs mending.
curator-uncompared = Pictures not compared by look: { $number }. Each must be indexed first.
curator-more-in-csv = The CSV file has { $number } more.
curator-download-csv = Download as CSV

## Models

curator-models-lead = Visitors can choose any of these. A provider is sent their messages and the public fields of the records it finds.
curator-no-models = No chat model is set up. Add one below.
curator-model-here = Runs in CollEX itself
curator-model-sends = Messages go to { $host }
curator-is-default = Default
curator-is-vision = Looks at pictures
curator-vision-by = Pictures are looked at by { $model }.
curator-vision-off = No model looks at pictures.
curator-model-test = Test
curator-model-default = Make default
curator-model-vision = Use for pictures
curator-model-remove = Remove
curator-trial-works = It works: the model answered, and can search the catalogue.
curator-trial-sees = It works: the model described a test picture.
curator-trial-no-tools = The model answered, but called no tool, so it may be unable to search the catalogue.
curator-trial-slow = No answer came within { $number } s. Test again, or check the server.
curator-add-model = Add a model
curator-key = API key
curator-key-hint = A key from OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI or Hugging Face is enough. It is never shown again.
curator-model-address = Address
curator-model-address-hint = For any other OpenAI-compatible server, such as Ollama at http://localhost:11434
curator-model-name = Model (optional)
curator-model-name-hint = If you leave this empty, CollEX chooses one.
curator-add = Add
curator-model-blank = Paste a key, an address, or both.
curator-unknown-key = This kind of key is not known. Paste it again with its provider’s address.
curator-bad-model-address = The address must begin with http:// or https://, and hold no password or query.

## Uploading

curator-import-title = Import a collection
curator-import-lead = Upload your export and your photos just as they are. You will see a preview before anything changes.
curator-files = Files
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, pictures, or a ZIP or tar.gz of them.
curator-folder = A whole folder
curator-folder-hint = Your photos, with or without the export. They are matched to records by their file names.
curator-address = Or a web address
curator-address-hint = Of a file, a IIIF manifest or collection, or an OAI-PMH service.
curator-into = Import into
curator-into-hint = Choose a collection to update it with a newer export.
curator-into-new = A new collection
curator-upload = Upload and preview
curator-upload-limits = Up to { $megabytes } MB and { $files } files. A large upload takes a while; keep this page open.
curator-last-report = Report of the last import
curator-upload-nothing = Choose files or a folder, or give a web address.
curator-upload-both = Give either files or a web address, not both.
curator-upload-too-large = An upload can have at most { $megabytes } MB and { $files } files. Import larger sources with the command “collex import”, or raise the setting upload_megabytes.
curator-upload-broke-off = The upload broke off. Try again.
curator-bad-address = A web address begins with https:// or http://.
curator-bad-name = A collection’s name must be one line of at most 500 characters, and not only dots.
curator-bad-file-name = The file name “{ $name }” cannot be used. Rename the file, and upload again.
curator-file-twice = Two files are named “{ $name }”. Leave one out, and upload again.
curator-disk-full = The server’s disk is full. Free some space, and try again.
curator-import-busy = An import is running. Wait for it, or cancel it.

## The preview

curator-preview-title = Check before importing
curator-preview-lead = This is how CollEX reads your source. Nothing has been imported yet.
curator-name = Name of the collection
curator-name-hint = Part of its web address. Read as: { $format }
curator-exists = The collection “{ $name }” exists, and this import updates it. Give another name to keep them apart.
curator-skipped = Skipped
curator-picture-files = Pictures
curator-picture-links = Pictures to fetch
curator-missing-pictures = Pictures not found
curator-unmatched = Pictures that match no record
curator-problems = Problems
curator-and-more = And { $number } more.
curator-first-records = The first records
curator-made-ids = No column identifies the records, so CollEX makes ids. If one does, give it the role “Id” below.
curator-columns = Columns
curator-columns-lead = Correct what a column means, and tick those that visitors must not see. Your choices are remembered for the next import.
curator-preview-again = Update preview
curator-import-now = Import ({ $number })
curator-discard = Discard
curator-role-id = Id
curator-role-title = Title
curator-role-pictures = Pictures
curator-role-captions = Picture captions
curator-role-catalogue_number = Catalogue number
curator-role-maker = Maker
curator-role-date = Date
curator-role-culture = Culture
curator-role-place = Place
curator-role-material = Material
curator-role-size = Size
curator-role-subject = Subject
curator-role-description = Description
curator-role-identifier = Other number
curator-role-rights = Rights
curator-role-link = Link
curator-role-other = Other field

## Importing

curator-previewing = Looking through the source
curator-importing = Importing
curator-working-lead = You can leave this page; the work goes on.
curator-step-starting = Starting
curator-step-unpacking = Unpacking
curator-step-surveying = Reading the columns
curator-step-reading = Storing records and pictures
curator-step-fetching = Fetching pictures
curator-step-stopping = Stopping
curator-count-of = { $done } of { $total }
curator-per-second = { $number } a second
curator-per-minute = { $number } a minute
curator-seconds-left = about { $number } s left
curator-minutes-left = about { $number } min left
curator-cancel = Cancel
curator-continue = Continue
curator-cancelled = The import was cancelled. What it had stored is kept, and uploading again completes it.

## The report

curator-report-title = The import is finished
curator-added = Added
curator-updated = Updated
curator-unchanged = Unchanged
curator-deleted = Deleted
curator-incomplete = A part of the source could not be read to its end. The problems below say why.
curator-kept-private = Kept private: { $fields }
curator-unfetched = Pictures still to be fetched: { $number }. CollEX goes on trying, and the quality report lists those that fail.
curator-chat = Chat with it
curator-prompt = Tell me about the collection { $title }
curator-missing = No longer in the source
curator-missing-lead = These came with an earlier import, and are not in this one. They stay in the catalogue unless you delete them.
curator-delete-missing-warning = This deletes these records ({ $number }) with their pictures and your corrections. It cannot be undone.
