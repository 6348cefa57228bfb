# Model-translated from the English file.

language-name = বাংলা

## Every page

skip = মূল অংশে যান
nav = প্রধান মেনু
nav-ask = জিজ্ঞাসা
nav-collections = সংগ্রহ
nav-search = অন্বেষণ
nav-chats = আপনার আলাপ
language = ভাষা
curators = কিউরেটর
to-start = শুরুর পাতায় যান
records = { $number }টি রেকর্ড
collections = { $number }টি সংগ্রহ
ideas = { $number }টি ধারণা

## The start page

start-title = আপনি কী দেখতে চান?
start-lead = নিজের ভাষায় জিজ্ঞাসা করুন, অথবা একটি ছবি দেখান। উত্তরের সঙ্গে বস্তুগুলোও দেখতে পাবেন।
examples = প্রশ্নের উদাহরণ
prompt-show = আমাকে { $theme } দেখাও
prompt-count = { $theme } কয়টি আছে?
prompt-collections = কী কী সংগ্রহ আছে?
prompt-abilities = তুমি কী করতে পারো?
all-collections = সব সংগ্রহ
continue = আলাপ চালিয়ে যান

## The empty catalogue

welcome-eyebrow = স্বাগতম
welcome-title = তাকগুলো এখনও খালি
sample-title = নমুনা দেখে নিন
sample-lead = CollEX-এর সঙ্গে তিনটি ছোট শিক্ষামূলক সংগ্রহ আছে। এগুলো আঁকা ছবি, আসল বস্তুর আলোকচিত্র নয়, এবং মুহূর্তেই তৈরি হয়ে যায়।
sample-load = নমুনা লোড করুন
sample-importing = নমুনা আঁকা হচ্ছে…
sample-failed = নমুনা লোড করা যায়নি: { $message }
import-title = নিজের সংগ্রহ আমদানি করুন
import-here = একটি সারণি ও তার ছবিগুলো আপলোড করুন, এবং আমদানির আগে যাচাই করে নিন।
import-open = ব্রাউজারে আমদানি করুন
import-lead = অথবা id, title ও image কলামসহ একটি সারণি আপনার ছবিগুলোর সঙ্গে একই ফোল্ডারে রাখুন। বাকি সব কলাম ক্ষেত্র হয়ে যাবে।
import-from-source = সোর্স কোডের কপিতে:
import-then = টার্মিনালে এটি চালান, তারপর পাতাটি আবার লোড করুন। সার্ভার চালু থাকতে পারে।

## Downloads and indexing

progress = অগ্রগতি
downloading = { $model } ডাউনলোড হচ্ছে: { $total } MB-র মধ্যে { $done }
preparing = { $model } প্রস্তুত হচ্ছে
model-failed = { $model } পাওয়া যাচ্ছে না। { $message }
indexing = চেহারা দিয়ে খোঁজার সূচি তৈরি হচ্ছে: আর { $number }টি বাকি। শব্দ দিয়ে খোঁজা এখনই চলছে।
all-ready = সব প্রস্তুত।

## Collections and records

collection = সংগ্রহ
licence = লাইসেন্স
source = উৎস
contacts = যোগাযোগ
no-picture = ছবি নেই
full-size = পূর্ণ আকারে খুলুন
as-json = এই রেকর্ডটি JSON আকারে
similar = দেখতে একই রকম
ask-about = এই বস্তু নিয়ে জিজ্ঞাসা করুন
prompt-about = { $title } ({ $identifier }) সম্পর্কে বলো
pages = পাতা
page-of = পাতা { $page } / { $pages }
page-number = পাতা { $page }
previous = আগের
next = পরের

## Looking at pictures

views = দৃশ্য
view-number = দৃশ্য { $number }
look-title = কাছ থেকে দেখুন
look-words = ছবি নিয়ে প্রশ্ন করুন, বা কিছুর নাম লিখুন
look-ask = জিজ্ঞাসা
look-locate = চিহ্নিত করুন
look-caption = বর্ণনা
look-describe = বিস্তারিত বর্ণনা
look-read = লেখা পড়ুন
look-detect = জিনিস খুঁজুন
look-search = একই রকম খুঁজুন
look-again = আবার দেখুন
look-remote = { $model } · ছবিটি { $host }-এ পাঠানো হয়
looking = ছবিটি দেখা হচ্ছে…
crop = একটি অংশ বাছুন
crop-drag = ছবির ওপর টেনে একটি বাক্স আঁকুন, অথবা এই শতাংশগুলো বদলান।
crop-type = অংশটি ছবির শতাংশ হিসেবে লিখুন।
crop-left = বাম
crop-top = ওপর
crop-width = প্রস্থ
crop-height = উচ্চতা
machine-read = যন্ত্রে পড়া
machine-read-hint = একটি মডেল ছবিতে এটি দেখেছে। এটি ভুল হতে পারে, এবং ক্যাটালগের অংশ নয়।
sight-caption = বর্ণনা
sight-text = ছবির লেখা
sight-things = ছবির জিনিসগুলো
sight-named = যা খোঁজা হয়েছে: { $names }
sight-closer = কাছ থেকে দেখলে:
sight-no-text = কোনো লেখা পাওয়া যায়নি।
sight-nothing = কিছু পাওয়া যায়নি।
sight-approximate = বাক্সগুলো আনুমানিক।
sight-english = এই মডেল শুধু ইংরেজিতে উত্তর দেয়।

## Comparing

compare = তুলনা করুন
compare-title = পাশাপাশি তুলনা
compare-choose = দুই থেকে পাঁচটি রেকর্ড বাছুন।
compare-pick = তুলনা করুন: { $title }
compare-clear = মুছুন
compare-more = একটি রেকর্ড যোগ করুন
compare-add = যোগ করুন
compare-differs = আলাদা
compare-differences = { $number }টি ক্ষেত্র আলাদা।
compare-odd = দেখতে সবচেয়ে আলাদা
compare-open = সব ক্ষেত্র তুলনা করুন
compare-json = এই তুলনাটি JSON আকারে
compare-too-many = সর্বোচ্চ পাঁচটি রেকর্ড তুলনা করা যায়। এখানে প্রথম পাঁচটি দেখানো হলো।
compare-gone = বাছাই করা কিছু রেকর্ড আর পাওয়া যাচ্ছে না।
role-description = বর্ণনা
role-number = ক্যাটালগ নম্বর
role-size = মাপ

## Explore

search = খুঁজুন
search-title = ক্যাটালগ অন্বেষণ
search-within = এই সংগ্রহে খুঁজুন
search-placeholder = শব্দ, নম্বর, বা দেখতে কেমন
search-total = { $number }টি রেকর্ডে এই শব্দগুলো আছে।
search-total-and-alike = { $number }টি রেকর্ডে এই শব্দগুলো আছে; বাকিগুলো চেহারায় মেলে।
search-nearest-too = এগুলো মেলে না। ওপরেরগুলোর পরে এগুলোই শুধু সবচেয়ে কাছাকাছি।
search-alike = সবচেয়ে মিল যার, সেটি প্রথমে।
search-nothing = কিছু পাওয়া যায়নি। কম বা অন্য শব্দ দিয়ে চেষ্টা করুন।
mode = খোঁজার ধরন
mode-both = শব্দ ও চেহারা
mode-words = শুধু শব্দ
mode-looks = শুধু চেহারা
mode-titles = শিরোনামের অর্থ
search-alike-sorted = এই রেকর্ডগুলো চেহারায় মেলে।
search-too-narrow = কোনো রেকর্ড সব শর্ত পূরণ করে না। একটি ফিল্টার সরিয়ে দেখুন।
focus = মনোযোগ
focus-placeholder = ছবির কোনো খুঁটিনাটি
drop-photo = (অথবা এখানে টেনে আনুন)
focus-region = যে অংশটি খুঁটিনাটির সঙ্গে সবচেয়ে মেলে
more-like = এমন আরও
less-like = এমন কম
chip-like = { $title }-এর মতো
chip-unlike = { $title }-এর মতো নয়
chip-crop = ছবির একটি অংশ
remove = সরান: { $what }
start-over = আবার শুরু করুন
why-exact = হুবহু শিরোনাম বা নম্বর
why-look = চেহারা দেখে পাওয়া
why-words = পাওয়া গেছে: { $fields }
why-words-and-look = চেহারায় মেলে, এবং পাওয়া গেছে: { $fields }
why-some-words = কিছু শব্দ আছে: { $fields }
sorted = ক্রম: { $order }
sort-best = সেরা আগে
sort-catalogue = ক্যাটালগের ক্রমে
sort-oldest = পুরোনো আগে
sort-newest = নতুন আগে
sort-title = শিরোনাম অনুসারে
sort-tallest = উঁচু আগে
sort-smallest = ছোট আগে

## Facets and conditions

narrow = ফিল্টার
more = আরও…
blank = উল্লেখ নেই
undated = তারিখহীন
yes = হ্যাঁ
no = না
rarer-values = এবং আরও { $number }টি বিরল মান
histogram = তারিখ অনুসারে রেকর্ড
undated-records = { $number }টি তারিখহীন
year-bc = খ্রিস্টপূর্ব { $year }
date-from = থেকে
date-from-example = 1500
date-to = পর্যন্ত
date-to-example = 1880
any-licence = যেকোনো
condition = অন্য শর্ত
condition-hint = একটি ক্ষেত্র, = != < <= > >= এর একটি, এবং একটি মান
apply = প্রয়োগ করুন
field-any = যেকোনো ক্ষেত্র
field-collection = সংগ্রহ
field-culture = সংস্কৃতি
field-date = তারিখ
field-decade = দশক
field-height = উচ্চতা
field-id = শনাক্তকারী
field-licence = লাইসেন্স
field-maker = নির্মাতা
field-material = উপাদান
field-picture = ছবি আছে
field-place = স্থান
field-subject = বিষয়
field-title = শিরোনাম
test-is = { $field }: { $value }
test-is-not = { $field }: { $value } নয়
test-filled = { $field }: উল্লেখ আছে
test-before = { $field }: { $value }-এর আগে
test-until = { $field }: { $value } পর্যন্ত
test-after = { $field }: { $value }-এর পরে
test-from = { $field }: { $value } থেকে
test-below = { $field }: { $value }-এর কম
test-at-most = { $field }: সর্বোচ্চ { $value }
test-above = { $field }: { $value }-এর বেশি
test-at-least = { $field }: অন্তত { $value }

## Counts and connections

count-all = সব রেকর্ড গোনা হয়েছে।
count-by-conditions = গোনা হয়েছে: নিচের শর্তে মেলে এমন সব রেকর্ড।
count-by-words = গোনা হয়েছে: যেসব রেকর্ডের শিরোনামে বা কোনো ক্ষেত্রে “{ $words }” আছে।
count-by-value = গোনা হয়েছে: যেসব রেকর্ডে “{ $words }” পুরো মান ({ $fields })।
count-a-field = কোনো একটি ক্ষেত্র
count-mentions = আরও { $number }টিতে শুধু উল্লেখ আছে।
count-show = রেকর্ড দেখুন
grouped-by = { $field } অনুসারে ভাগ করা
connections = অন্য সংগ্রহের সঙ্গে যোগসূত্র
kin-look = দেখতে একই রকম
kin-shares = মিল: { $value } ({ $field })

## The composer

your-message = আপনার বার্তা
placeholder-first = কোনো বস্তু বা বিষয় নিয়ে জিজ্ঞাসা করুন
placeholder-next = আরেকটি প্রশ্ন করুন
send = পাঠান
stop = থামান
photo = ছবি
camera = ক্যামেরা
photo-attached = ছবি যুক্ত হয়েছে
remove-photo = ছবিটি সরান
your-photo = আপনার ছবি
model = মডেল:
model-local = { $model } · এখানেই চলে
model-remote = { $model } · { $host }-এ পাঠায়
no-model = আলাপের কোনো মডেল সেট করা নেই। তবে খোঁজা যাবে।

## Turns

in-line = অন্যরাও প্রশ্ন করছেন। সারিতে আপনার নম্বর { $number }।
kept-open-list = “{ $title }” তালিকা খুলুন
kept-open-lesson = পাঠ খুলুন
kept-lesson = “{ $topic }” নিয়ে পাঠ · বয়স { $age } · { $minutes } মিনিট
working = কাজ চলছে…
retry = আবার চেষ্টা করুন
edit = সম্পাদনা
edit-hint = এতে উত্তরটি এবং তার পরের সব কিছু বদলে যাবে।
edit-send = আবার জিজ্ঞাসা করুন
end-limited = খোঁজা মাঝপথে থেমেছে। ততক্ষণে যা পাওয়া গেছে, তা দিয়েই এই উত্তর।
end-stopped = থামানো হয়েছে।
gone = আর পাওয়া যাচ্ছে না
withheld = ক্যাটালগে এর সমর্থন নেই বলে বাদ দেওয়া হয়েছে।
citation = উৎস: { $title }, { $field }
general = সাধারণ জ্ঞান, ক্যাটালগ থেকে নয়
follow-ups = এরপর যা জিজ্ঞাসা করতে পারেন
fit-nearest = ঠিকমতো কিছুই মেলেনি। এগুলো শুধু ক্যাটালগের সবচেয়ে কাছাকাছি জিনিস।
fit-similar = এগুলো দেখতে একই রকম; সবচেয়ে কাছাকাছিটি প্রথমে।
fit-same-object = প্রথমটিই খুব সম্ভবত ছবির বস্তু।
fit-some-of = মিলে যাওয়া { $total }টি রেকর্ডের মধ্যে { $shown }টি
steps = ক্যাটালগে { $number } বার খোঁজ
tool-statistics = মোট সংগ্রহ গণনা
tool-find_collections = সংগ্রহ খোঁজা
tool-get_collection = সংগ্রহ সম্পর্কে পড়া
tool-search_records = রেকর্ড খোঁজা
tool-similar_records = মিল খোঁজা
tool-get_record = রেকর্ড পড়া
tool-count_records = রেকর্ড গণনা
tool-suggest_ideas = ধারণা জোগাড়
tool-find_connections = যোগসূত্র খোঁজা
tool-look_at_picture = ছবি দেখা
tool-compare_records = রেকর্ড তুলনা
tool-save_to_list = তালিকায় রাখা হচ্ছে
tool-make_lesson = পাঠ তৈরি হচ্ছে
argument-list = তালিকা
argument-topic = বিষয়
argument-age = বয়স
argument-minutes = মিনিট
argument-language = ভাষা
argument-query = শব্দ
argument-collection = সংগ্রহ
argument-record = রেকর্ড
argument-records = রেকর্ড
argument-picture = ছবি
argument-question = প্রশ্ন
argument-where = শুধু
argument-sort = ক্রম
argument-group_by = ভাগ
argument-focus = মনোযোগ
argument-like = যার মতো
argument-unlike = যার মতো নয়
step-failed = সফল হয়নি
step-nearest = কাছাকাছি মিল নেই
step-unfinished = শেষ হয়নি

## Chats

new-chat = নতুন আলাপ
chats-none = আপনার এখনও কোনো আলাপ নেই।
chats-private = শুধু এই ব্রাউজার ও এর সঙ্গে যুক্ত ডিভাইসেই এই আলাপগুলো খোলা যায়।
chat-title = আলাপের শিরোনাম
rename = নাম বদলান
save = সংরক্ষণ করুন
delete = মুছুন
delete-warning = আলাপটি ও তার ছবিগুলো চিরতরে মুছে যাবে।
delete-confirm = এই আলাপ মুছুন
just-now = এইমাত্র
minutes-ago = { $number } মিনিট আগে
hours-ago = { $number } ঘণ্টা আগে
days-ago = { $number } দিন আগে

## Problems

problem-title = কাজটি হয়নি
problem-not-found-title = পাওয়া যায়নি
problem-not-found = { $what ->
    [chat] এমন কোনো আলাপ নেই। হয়তো মুছে ফেলা হয়েছে, অথবা এটি অন্য ব্রাউজারের।
   *[other] এখানে কিছু নেই। ঠিকানাটি দেখে নিন; হয়তো সরিয়ে ফেলা হয়েছে।
}
problem-empty = একটি বার্তা লিখুন অথবা ছবি যোগ করুন।
problem-still-answering = এখনও উত্তর দেওয়া চলছে। অপেক্ষা করুন, অথবা থামান।
problem-photo-format = { $format } ছবি পড়া যায় না। ছবিটি JPEG বা PNG হিসেবে সংরক্ষণ করুন।
problem-not-a-picture = ফাইলটি ছবি নয়। JPEG, PNG, HEIC, WebP বা TIFF-এর মতো একটি ফাইল বাছুন।
problem-disk-full = সার্ভারের ডিস্ক ভরে গেছে, তাই এটি সংরক্ষণ করা যায়নি। আগে সংরক্ষিত সবকিছু নিরাপদ আছে। সাইটের পরিচালককে জানান এবং জায়গা হলে আবার চেষ্টা করুন।
problem-internal = সার্ভারে কিছু ভুল হয়েছে। আবার চেষ্টা করুন; বিস্তারিত সার্ভারের লগে আছে।
problem-offline = সার্ভারে পৌঁছানো যাচ্ছে না। সংযোগ দেখে আবার চেষ্টা করুন।
problem-photo-too-large = ছবিটি { $number } MB-র চেয়ে বড়। ছোট একটি বাছুন।
problem-photo-gone = এই খোঁজের ছবিটি আর রাখা নেই, অথবা এটি অন্য ব্রাউজারের। আবার যোগ করুন, অথবা সরিয়ে দিন।
problem-photo-empty = ফাইলটি খালি। ছবিটি আবার বাছুন।
problem-photo-damaged = { $format } ফাইলটি নষ্ট বা অসম্পূর্ণ। আবার JPEG বা PNG হিসেবে সংরক্ষণ করুন।
problem-photo-pixels = ছবিটি { $number } মেগাপিক্সেলের বেশি। ছোট একটি বাছুন।
problem-photo-slow = ছবিটি পৌঁছাতে অনেক দেরি হয়েছে। আবার চেষ্টা করুন।
problem-no-title = আলাপটির একটি শিরোনাম দিন।
problem-busy = একসঙ্গে অনেক প্রশ্নের উত্তর দেওয়া হচ্ছে। একটু পরে আবার চেষ্টা করুন।
problem-not-indexed = ছবির সূচি এখনও তৈরি হচ্ছে, তাই চেহারা দিয়ে খোঁজা যাচ্ছে না। শব্দ দিয়ে খোঁজা এখনই চলছে।
problem-no-looks = চেহারা দিয়ে খোঁজা এখন সম্ভব নয়। আবার চেষ্টা করুন, অথবা শুধু শব্দ দিয়ে খুঁজুন।
problem-no-words = আগে একটি প্রশ্ন লিখুন, অথবা কী চিহ্নিত করতে হবে তার নাম দিন।
problem-crop = অংশটির আকার থাকতে হবে এবং সেটি ছবির ভেতরে হতে হবে। 0 থেকে 100-এর মধ্যে সংখ্যা দিন।
problem-part-too-small = ওই অংশে পিক্সেল খুব কম। আরও বড় অংশ বাছুন।
problem-no-closer = ছবিতে পিক্সেল এত কম যে আরও কাছ থেকে দেখা যায় না।
problem-blank = ছবিটি ফাঁকা: পুরোটাই এক রঙের।
problem-lost = ছবির ফাইলটি হারিয়ে গেছে। এটি আবার আমদানি বা আপলোড করতে হবে।
problem-no-vision = ছবি দেখার কোনো মডেল সেট করা নেই। কিউরেটর অন্তর্নির্মিত মডেলটি চালু করতে বা কোনো সরবরাহকারী যোগ করতে পারেন।
problem-stays-here = এই ছবিটি এই সার্ভারেই থাকে, যেখানে ছবি দেখার কোনো মডেল চলে না। বাইরের মডেলের সঙ্গে আলাপে এটি পাঠান।
problem-only-english = ছবি দেখার অন্তর্নির্মিত মডেলটি শুধু ইংরেজি বোঝে। ইংরেজিতে জিজ্ঞাসা করুন।
