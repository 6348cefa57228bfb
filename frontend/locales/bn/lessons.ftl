# Model-translated from the English file.

## The form and the editor

nav-lessons = পাঠ
lesson = পাঠ
lessons-title = পাঠ তৈরি করুন
lessons-lead = একটি বিষয় লিখুন। সংগ্রহের বস্তু, কাজের পাতা, স্লাইড ও কুইজ পাবেন, সবই বদলানো যায়।
lessons-own = আপনার পাঠ
lesson-from-list = “{ $title }” তালিকার বস্তু নিয়ে
lesson-make = পাঠ তৈরি করুন
lesson-topic = বিষয়
lesson-age = বয়স
lesson-minutes = মিনিট
lesson-about = বয়স { $age } · { $minutes } মিনিট
lesson-introduction = ভূমিকা
lesson-objects = বস্তু
lesson-see = দেখার প্রশ্ন
lesson-think = ভাবার প্রশ্ন
lesson-story = পরে বলার জন্য (স্লাইডে ও উত্তরপত্রে)
lesson-spare = তালিকা থেকে আরও
lesson-open-list = তালিকা খুলুন
lesson-add = যোগ করুন: { $what }
lesson-up = উপরে নিন: { $what }
lesson-down = নিচে নিন: { $what }
lesson-activities = কাজ ও সময়
lesson-activity-text = শিক্ষার্থীদের নির্দেশ
lesson-activity-add = কাজ যোগ করুন
lesson-timing-hint = সব কাজের সময় মিলিয়েই পাঠের সময়। উপরে মিনিট বদলালে সবগুলো একসঙ্গে বাড়বে বা কমবে।
lesson-worksheet = কাজের পাতা
lesson-key = পরিকল্পনা ও উত্তরপত্র
lesson-slides = স্লাইড
lesson-quiz = কুইজ
lesson-download = অফলাইনের জন্য নামান
lesson-replace = বদলান
lesson-question = প্রশ্ন { $number }
lesson-question-add = প্রশ্ন যোগ করুন
lesson-quiz-hint = উত্তর ক্যাটালগ থেকে নেওয়া। ঠিক একটি উত্তর সঠিক হলেই প্রশ্ন করা হয়।
lesson-write = { $model } দিয়ে লেখান · { $host }-এ পাঠানো হয়
lesson-write-hint = মডেল বিষয়, বয়স ও বস্তুগুলোর রেকর্ড পায়। এক মিনিট লাগতে পারে। আপনার লেখা থেকে যাবে।
lesson-written = { $model }-এর লেখা, ক্যাটালগের সঙ্গে মেলানো। বাদ দেওয়া বাক্য: { $number }। পড়ানোর আগে পড়ে নিন।
lesson-templates = সব লেখার জায়গায় নমুনা লেখা বসান
lesson-saved = সংরক্ষিত।
lesson-delete = এই পাঠ মুছুন

## Sheets and slides

lesson-print = ছাপান
lesson-back = পাঠে ফিরুন
lesson-name = নাম
lesson-date = তারিখ
lesson-guess = আগে আন্দাজ করো। তারপর সবাই মিলে পরিচিতি দেখো।
lesson-ask-who = কে বানিয়েছেন?
lesson-ask-when = কবে?
lesson-open-questions = দেখা ও ভাবার প্রশ্নের একটিমাত্র ঠিক উত্তর নেই: কী দেখে বলছে তা দেখাতে বলুন। কাজের পাতায় চাওয়া তথ্য মোটা হরফে আছে।
lesson-label = পরিচিতি দেখাও
lesson-answer = উত্তর দেখাও
lesson-full-screen = পুরো পর্দা

## The quiz

quiz-kind-detail = অংশ মেলানো
quiz-kind-odd_one_out = বেমানান কোনটি
quiz-kind-date_order = সময়ের ক্রম
quiz-kind-who = কে?
quiz-kind-where = কোথায়?
quiz-detail = এই অংশটি কোন ছবির?
quiz-odd_one_out = তিনটির পরিচিতিতে লেখা আছে “{ $field }: { $value }”। কোনটি আলাদা?
quiz-odd_one_out-date = তিনটি { $years } সালের মধ্যেকার। কোনটি আলাদা?
quiz-date_order = সবচেয়ে পুরোনো থেকে নতুন ক্রমে সাজাও।
quiz-who = এটি কে বানিয়েছেন?
quiz-where = পরিচিতির “{ $field }” ঘরে কোন জায়গার নাম আছে?
quiz-detail-alt = একটি ছবির অংশ
quiz-check = উত্তর মিলিয়ে দেখি
quiz-again = আবার খেলি
quiz-right = ঠিক!
quiz-wrong = হলো না। ঠিক উত্তর: { $answer }
quiz-score = ঠিক উত্তর:
quiz-changed = কুইজ বদলেছে, অথবা কোনো প্রশ্ন বাদ পড়েছে। সবগুলোর উত্তর আবার দাও।
quiz-empty = এই কুইজে এখনো প্রশ্ন নেই। বড় ছবিসহ, অথবা নিশ্চিত তারিখ, নির্মাতা বা স্থানসহ কয়েকটি বস্তু লাগবে।

## Problems

problem-no-lesson = এমন কোনো পাঠ নেই। হয়তো মুছে ফেলা হয়েছে, বা অন্য ব্রাউজারের।
problem-lesson-topic = পাঠের একটি বিষয় দিন।
problem-lesson-nothing = এই বিষয়ের সঙ্গে স্পষ্ট মেলে এমন ছবিসহ কিছু নেই। অন্য শব্দ দিন, বা তালিকা থেকে পাঠ তৈরি করুন।
problem-lesson-pictures = পাঠে ছবিসহ অন্তত একটি বস্তু লাগবে।
problem-lesson-question = এই বস্তুগুলো দিয়ে একটিমাত্র ঠিক উত্তরের এমন প্রশ্ন আর হয় না। অন্য ধরন বাছুন, বা বস্তু যোগ করুন।
problem-many-lessons = আপনার পাঠ অনেক বেশি। আগে একটি মুছুন।
problem-lesson-changed = ঠিক তখনই পাঠটি বদলানো হয়েছে। আবার চেষ্টা করুন।

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = শুরুর কথা
lesson-activity-look = খুঁটিয়ে দেখো
lesson-activity-compare = তুলনা করো
lesson-activity-create = এবার তুমি
lesson-activity-quiz = কুইজ
lesson-activity-close = ফিরে দেখা
lesson-activity-own = কাজ
lesson-do-quiz = কতটা মন দিয়ে দেখেছ? প্রতিটি প্রশ্নের ঠিক উত্তর একটিই।

## Up to 7 years

lesson-young-introduction = আজকের বিষয় “{ $topic }”। চলো জাদুঘরের কিছু ছবি দেখি। কী কী খুঁজে পাও?
lesson-young-welcome = চোখ বুজে “{ $topic }” নিয়ে ভাবো। কী দেখছ? পাশের বন্ধুকে বলো।
lesson-young-look = আমরা দশ গোনা পর্যন্ত প্রতিটি ছবি দেখো। তারপর যা পেলে বলো, আঁকো বা লেখো।
lesson-young-compare = দুটি ছবি বেছে নাও। কী একই রকম? কী আলাদা?
lesson-young-create = আমাদের ক্লাসের জাদুঘরের জন্য “{ $topic }” নিয়ে নিজের ছবি আঁকো।
lesson-young-close = কোন ছবিটি সবচেয়ে ভালো লাগল? দেখাও আর বলো কেন।
lesson-young-see-1 = কী কী রং দেখতে পাচ্ছ?
lesson-young-see-2 = কী কী আকার খুঁজে পাও? একটি আঁকো।
lesson-young-see-3 = খুব ছোট কিছু খুঁজে গোল দাগ দাও।
lesson-young-see-4 = সবার আগে কী চোখে পড়ে?
lesson-young-see-5 = কোথায় আলো? কোথায় অন্ধকার?
lesson-young-think-1 = দেখে কীসের কথা মনে পড়ে?
lesson-young-think-2 = ছুঁলে কেমন লাগবে?
lesson-young-think-3 = এর একটি নতুন নাম দাও।
lesson-young-think-4 = কথা বলতে পারলে এটি কী বলত?
lesson-young-think-5 = এটি কাকে দেখাতে চাও? কেন?

## From 8 to 12 years

lesson-middle-introduction = আজ তুমি জাদুঘরের গোয়েন্দা, তোমার তদন্তের বিষয় “{ $topic }”। ধীরে দেখো, সূত্র জোগাড় করো, আর কেন এমন ভাবছ তা বলো।
lesson-middle-welcome = বন্ধুর সঙ্গে “{ $topic }” নিয়ে পাঁচটি শব্দ লেখো। জাদুঘর এ নিয়ে কী রাখতে পারে, আর কেন?
lesson-middle-look = প্রতিটি বস্তু আধ মিনিট চুপচাপ দেখো। কাজের পাতায় উত্তর লেখো, আর পরিচিতি দেখানোর আগে আন্দাজ করো।
lesson-middle-compare = সবচেয়ে আলাদা দুটি বস্তু বেছে নাও। দুটি অমিল আর একটি মিল খোঁজো।
lesson-middle-create = আমাদের “{ $topic }” প্রদর্শনীতে কী বাদ পড়েছে? সেটি আঁকো, আর এমন পরিচিতি লেখো যাতে দর্শক খুঁটিয়ে দেখেন।
lesson-middle-close = বাক্যটি শেষ করো: “প্রথমে ভেবেছিলাম …, এখন মনে হয় …”। কোন বস্তু তোমার মত বদলাল?
lesson-middle-see-1 = যা দেখছ তার তিনটি লেখো। সবচেয়ে বড়টি দিয়ে শুরু করো।
lesson-middle-see-2 = অন্যদের চোখ এড়াতে পারে এমন কিছু খোঁজো। গোল দাগ দিয়ে বর্ণনা করো।
lesson-middle-see-3 = কী কী আকার, রেখা বা নকশা পাচ্ছ? কোনোটি কি বারবার আছে?
lesson-middle-see-4 = এমনভাবে বর্ণনা করো যেন না দেখেও কেউ আঁকতে পারে।
lesson-middle-see-5 = চোখ প্রথমে কোথায় যায়? কী সেখানে টানে?
lesson-middle-think-1 = আমাদের বিষয় “{ $topic }” নিয়ে এটি কী জানায়?
lesson-middle-think-2 = কেউ এটি কেন রেখে দিতে চেয়েছিলেন? কেন এমন মনে হয়?
lesson-middle-think-3 = ছবি থেকে কী জানা যায় না? জাদুঘরের জন্য একটি প্রশ্ন লেখো।
lesson-middle-think-4 = এর নতুন নাম দাও। কোন সূত্র থেকে ভাবনাটি এল?
lesson-middle-think-5 = তোমার চেনা কোন জিনিসের সঙ্গে এর মিল আছে, আর অমিল কোথায়?

## From 13 years

lesson-older-introduction = এই বস্তুগুলো “{ $topic }” বিষয়ে তোমার উৎস। কী দেখছ, কী অনুমান করছ আর কী জানতে হবে, তা আলাদা রাখো।
lesson-older-welcome = “{ $topic }” নিয়ে তোমার একটি ধারণা আর একটি প্রশ্ন লেখো। কোন প্রমাণে তার মীমাংসা হতে পারে?
lesson-older-look = পরিচিতি পড়ার আগে প্রতিটি বস্তু খুঁটিয়ে দেখো। আগে বর্ণনা, পরে ব্যাখ্যা। শেষে ক্যাটালগের সঙ্গে অনুমান মেলাও।
lesson-older-compare = এমন দুটি বস্তু বাছো যা “{ $topic }” ভিন্নভাবে দেখায়। পার্থক্যের কারণ কী হতে পারে? খুঁটিনাটি দিয়ে যুক্তি দাও।
lesson-older-create = “{ $topic }” নিয়ে ছোট প্রদর্শনীর পরিকল্পনা করো। বস্তু বেছে সাজাও, নাম দাও, আর প্রায় ৬০ শব্দের ভূমিকা লেখো।
lesson-older-close = শুরুর প্রশ্নে ফিরে যাও। এই বস্তুগুলো কীসের উত্তর দিল, আর এই বাছাইয়ে কী নেই?
lesson-older-see-1 = কোনো ব্যাখ্যা ছাড়া দুই বাক্যে বর্ণনা করো।
lesson-older-see-2 = এর গঠন কেমন? অনুপাত, প্রতিসাম্য ও বৈপরীত্য লক্ষ করো।
lesson-older-see-3 = কোন সূত্রে এর উপাদান, মাপ বা উৎপত্তি বোঝা যায়?
lesson-older-see-4 = কোন খুঁটিনাটি দ্বিতীয়বার দেখে তবেই চোখে পড়ল?
lesson-older-see-5 = এই দৃষ্টিকোণ কী তুলে ধরে, আর কী বাদ দেয়?
lesson-older-think-1 = “{ $topic }” নিয়ে কোন দাবিকে এটি সমর্থন করতে পারে? প্রমাণ দাও।
lesson-older-think-2 = কার জন্য, কী উদ্দেশ্যে এটি তৈরি বা সংগ্রহ করা হয়ে থাকতে পারে?
lesson-older-think-3 = উৎস হিসেবে এটি কতটা নির্ভরযোগ্য? কীসের সঙ্গে যাচাই করবে?
lesson-older-think-4 = এর নাম তোমার দেখাকে কীভাবে চালিত করে? অন্য একটি নাম প্রস্তাব করো।
lesson-older-think-5 = এটি জাদুঘরে রাখার পক্ষে বা বিপক্ষে যুক্তি দাও।
