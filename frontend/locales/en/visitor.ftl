# The other languages are model-translated from this file. A message with plurals chooses by $count, and prints $number.

language-name = English

## Every page

skip = Skip to content
nav = Main
nav-ask = Ask
nav-collections = Collections
nav-search = Explore
nav-chats = Your chats
language = Language
curators = Curators
to-start = Go to the start page
records = { $count ->
    [one] 1 record
   *[other] { $number } records
}
collections = { $count ->
    [one] 1 collection
   *[other] { $number } collections
}
ideas = { $count ->
    [one] 1 idea
   *[other] { $number } ideas
}

## The start page

start-title = What would you like to see?
start-lead = Ask in your own words, or show a photo. The answers come with the objects themselves.
examples = Example questions
prompt-show = Show me { $theme }
prompt-count = How many records mention { $theme }?
prompt-collections = List the collections
prompt-abilities = What can you do?
all-collections = All collections
continue = Continue a chat

## The empty catalogue

welcome-eyebrow = Welcome
welcome-title = The shelves are still empty
sample-title = Try the sample
sample-lead = Three small teaching collections come with CollEX. They are drawings, not photographs of real objects, and are ready in a moment.
sample-load = Load the sample
sample-importing = Drawing the sample…
sample-failed = The sample could not be loaded: { $message }
import-title = Import your own
import-here = Upload a table and its pictures, and check them before they go in.
import-open = Import in the browser
import-lead = Or put a table with the columns id, title and image into a folder, next to your pictures. All further columns become fields.
import-from-source = In a copy of the source code:
import-then = Run this in a terminal, then reload the page. The server can keep running.

## Downloads and indexing

progress = Progress
downloading = Downloading { $model }: { $done } of { $total } MB
preparing = Preparing { $model }
model-failed = { $model } is not available. { $message }
indexing = Indexing for search by look: { $number } to go. Search by words already works.
all-ready = Everything is ready.

## Collections and records

collection = Collection
licence = Licence
source = Source
contacts = Contact
no-picture = No picture
full-size = Open at full size
as-json = This record as JSON
similar = Looks similar
ask-about = Ask about this object
prompt-about = Tell me about { $title } ({ $identifier })
pages = Pages
page-of = Page { $page } of { $pages }
page-number = Page { $page }
previous = Previous
next = Next

## Looking at pictures

views = Views
view-number = View { $number }
look-title = Look closer
look-words = Ask about the picture, or name things in it
look-ask = Ask
look-locate = Point out
look-caption = Describe
look-describe = Describe in detail
look-read = Read text
look-detect = Find things
look-search = Search for similar
look-again = Look again
look-remote = { $model } · the picture is sent to { $host }
looking = Looking at the picture…
crop = Choose a part
crop-drag = Drag a box on the picture, or change these numbers. They are in percent.
crop-type = Enter the part in percent of the picture.
crop-left = Left
crop-top = Top
crop-width = Width
crop-height = Height
machine-read = Machine-read
machine-read-hint = A model saw this in the picture. It may be wrong, and is not part of the catalogue.
sight-caption = Description
sight-text = Text in the picture
sight-things = Things in the picture
sight-named = Looked for: { $names }
sight-closer = Seen up close:
sight-no-text = No text was found.
sight-nothing = Nothing was found.
sight-approximate = The boxes are approximate.
sight-english = This model answers in English only.

## Comparing

compare = Compare
compare-title = Side by side
compare-choose = Choose two to five records.
compare-pick = Compare: { $title }
compare-clear = Clear
compare-more = Add a record
compare-add = Add
compare-differs = differs
compare-differences = { $count ->
    [0] No field differs.
    [one] 1 field differs.
   *[other] { $number } fields differ.
}
compare-odd = Odd one out by look
compare-open = Compare all fields
compare-json = This comparison as JSON
compare-too-many = At most five records can be compared. These are the first five.
compare-gone = Some of the chosen records are no longer available.
role-description = Description
role-number = Inventory number
role-size = Size

## Explore

search = Search
search-title = Explore the catalogue
search-within = Search this collection
search-placeholder = Words, a number, or what it looks like
search-total = { $count ->
    [one] 1 record has these words.
   *[other] { $number } records have these words.
}
search-total-and-alike = { $count ->
    [one] 1 record has these words; the others look the part.
   *[other] { $number } records have these words; the others look the part.
}
search-nearest-too = These do not match. They are only the nearest things after those above.
search-alike = The closest likeness comes first.
search-nothing = Nothing was found. Try fewer or other words.
mode = Search by
mode-both = Words and looks
mode-words = Words only
mode-looks = Looks only
mode-titles = Meaning of titles
search-alike-sorted = These records look the part.
search-too-narrow = No record meets all of this. Try removing a filter.
focus = Focus
focus-placeholder = A detail in the picture
drop-photo = (or drop one here)
focus-region = The part that is most like the focus
more-like = More like this
less-like = Less like this
chip-like = Like { $title }
chip-unlike = Not like { $title }
chip-crop = Part of the picture
remove = Remove: { $what }
start-over = Start over
why-exact = Exact title or number
why-look = Found by its look
why-words = Found in { $fields }
why-words-and-look = Found in { $fields } and by its look
why-some-words = Some words in { $fields }
sorted = Order: { $order }
sort-best = Best first
sort-catalogue = As catalogued
sort-oldest = Oldest first
sort-newest = Newest first
sort-title = By title
sort-tallest = Tallest first
sort-smallest = Smallest first

## Facets and conditions

narrow = Filters
more = More…
blank = Not stated
undated = Undated
yes = Yes
no = No
rarer-values = { $count ->
    [one] and 1 rarer value
   *[other] and { $number } rarer values
}
histogram = Records by date
undated-records = { $count ->
    [one] 1 undated
   *[other] { $number } undated
}
year-bc = { $year } BC
date-from = From
date-from-example = 500 BC
date-to = To
date-to-example = 1880s
any-licence = Any
condition = Any condition
condition-hint = A field, one of = != < <= > >=, and a value
apply = Apply
field-any = Any field
field-collection = Collection
field-culture = Culture
field-date = Date
field-decade = Decade
field-height = Height
field-id = ID
field-licence = Licence
field-maker = Maker
field-material = Material
field-picture = Has a picture
field-place = Place
field-subject = Subject
field-title = Title
test-is = { $field }: { $value }
test-is-not = { $field }: not { $value }
test-filled = { $field }: stated
test-before = { $field }: before { $value }
test-until = { $field }: until { $value }
test-after = { $field }: after { $value }
test-from = { $field }: from { $value }
test-below = { $field }: below { $value }
test-at-most = { $field }: at most { $value }
test-above = { $field }: above { $value }
test-at-least = { $field }: at least { $value }

## Counts and connections

count-all = Every record was counted.
count-by-conditions = Counted: all records with the following.
count-by-words = Counted: records that have “{ $words }” in their title or any field.
count-by-value = Counted: records with “{ $words }” as the whole value of { $fields }.
count-a-field = a field
count-mentions = { $count ->
    [one] 1 more only mentions it.
   *[other] { $number } more only mention it.
}
count-show = { $count ->
    [one] Show the record
   *[other] Show the records
}
grouped-by = Grouped by { $field }
connections = Connections to other collections
kin-look = Looks alike
kin-shares = In common: { $value } ({ $field })

## The composer

your-message = Your message
placeholder-first = Ask about an object or a theme
placeholder-next = Ask a follow-up question
send = Send
stop = Stop
photo = Photo
camera = Camera
photo-attached = Photo attached
remove-photo = Remove the photo
your-photo = Your photo
model = Model:
model-local = { $model } · runs here
model-remote = { $model } · sends to { $host }
no-model = No chat model is set up. Search still works.

## Turns

in-line = Others are asking too. You are number { $number } in line.
kept-open-list = Open the list “{ $title }”
kept-open-lesson = Open the lesson
kept-lesson = Lesson on “{ $topic }” · age { $age } · { $minutes } min
working = Working on it…
retry = Try again
edit = Edit
edit-hint = This replaces the answer and everything after it.
edit-send = Ask again
end-limited = The search was cut short. This answer uses what had been found by then.
end-stopped = Stopped.
gone = no longer available
withheld = Left out, because the catalogue does not back it.
citation = Source: { $field } of { $title }
general = General knowledge, not from the catalogue
follow-ups = Questions to ask next
fit-nearest = Nothing really matches. These are only the nearest things in the catalogue.
fit-similar = These look alike; the closest comes first.
fit-same-object = The first is very likely the object in the photo.
fit-some-of = { $shown } of { $total } matching records
steps = { $count ->
    [one] 1 look-up in the catalogue
   *[other] { $number } look-ups in the catalogue
}
tool-statistics = Counting the holdings
tool-find_collections = Finding collections
tool-get_collection = Reading about a collection
tool-search_records = Searching the records
tool-similar_records = Comparing likenesses
tool-get_record = Reading a record
tool-count_records = Counting records
tool-suggest_ideas = Gathering ideas
tool-find_connections = Finding connections
tool-look_at_picture = Looking at a picture
tool-compare_records = Comparing records
tool-save_to_list = Saving to a list
tool-make_lesson = Making a lesson
argument-list = list
argument-topic = topic
argument-age = age
argument-minutes = minutes
argument-language = language
argument-query = words
argument-collection = collection
argument-record = record
argument-records = records
argument-picture = picture
argument-question = question
argument-where = only
argument-sort = sorted by
argument-group_by = grouped by
argument-focus = focus
argument-like = like
argument-unlike = not like
step-failed = did not work
step-nearest = no close match
step-unfinished = not finished

## Chats

new-chat = New chat
chats-none = You have no chats yet.
chats-private = Only this browser, and devices that you link to it, can open these chats.
chat-title = Title of the chat
rename = Rename
save = Save
delete = Delete
delete-warning = The chat and its photos will be gone for good.
delete-confirm = Delete this chat
just-now = Just now
minutes-ago = { $count ->
    [one] A minute ago
   *[other] { $number } minutes ago
}
hours-ago = { $count ->
    [one] An hour ago
   *[other] { $number } hours ago
}
days-ago = { $count ->
    [one] A day ago
   *[other] { $number } days ago
}

## Problems

problem-title = That did not work
problem-not-found-title = Not found
problem-not-found = { $what ->
    [chat] There is no such chat. It may have been deleted, or belong to another browser.
   *[other] There is no such { $what }. Check the address; it may have been removed.
}
problem-empty = Write a message or add a photo.
problem-still-answering = This chat is still answering. Wait for it, or stop it.
problem-photo-format = { $format } pictures cannot be read. Save the photo as JPEG or PNG.
problem-not-a-picture = That file is not a picture. Choose a JPEG, PNG, HEIC, WebP or TIFF file, for example.
problem-disk-full = The server's disk is full, so this could not be saved. Everything saved before is safe. Tell whoever runs this site, and try again once there is room.
problem-internal = Something went wrong on the server. Try again; its log has the details.
problem-offline = The server cannot be reached. Check the connection and try again.
problem-photo-too-large = The photo is larger than { $number } MB. Choose a smaller one.
problem-photo-gone = The photo of this search is not kept any more, or belongs to another browser. Add it again, or remove it.
problem-photo-empty = That file is empty. Choose the photo again.
problem-photo-damaged = The { $format } file is damaged or cut short. Save it again as JPEG or PNG.
problem-photo-pixels = The picture has more than { $number } megapixels. Choose a smaller one.
problem-photo-slow = The photo took too long to arrive. Try again.
problem-no-title = Give the chat a title.
problem-busy = Too many questions are being answered. Try again in a moment.
problem-not-indexed = Search by look is not ready, since the pictures are still being indexed. Search by words already works.
problem-no-looks = Search by look is not available just now. Try again, or search by words only.
problem-no-words = First write a question, or name the things to point out.
problem-crop = The part must have a size and lie within the picture. Use numbers from 0 to 100.
problem-part-too-small = That part has too few pixels. Choose a larger one.
problem-no-closer = The picture has too few pixels to look any closer.
problem-blank = The picture is blank: it has one colour all over.
problem-lost = The picture’s file has been lost. It has to be imported or uploaded again.
problem-no-vision = No vision model is set up. A curator can turn on the built-in one, or add a provider.
problem-stays-here = This photo stays on this server, where no vision model runs. Send it in a chat with a hosted model instead.
problem-only-english = The built-in vision model only understands English. Ask in English.
