# Model-translated from the English file.

## The curator's pages

curator = কিউরেটর
curator-import = আমদানি
curator-models = মডেল
curator-password = পাসওয়ার্ড
curator-sign-out = সাইন আউট
curator-done-saved = সংরক্ষিত হয়েছে।
curator-done-hidden = দর্শকদের কাছ থেকে লুকানো হয়েছে।
curator-done-shown = দর্শকেরা আবার দেখতে পাবেন।
curator-done-deleted = মুছে ফেলা হয়েছে।
curator-done-password = পাসওয়ার্ড বদলানো হয়েছে, এবং অন্য সব ব্রাউজার সাইন আউট হয়েছে।
curator-done-added = মডেলটি যোগ হয়েছে, দর্শকেরা এটি বেছে নিতে পারবেন।
curator-done-added-untested = মডেলটি যোগ হয়েছে। এর বার্তা কোথায় যায় নিচে দেখে নিন, তারপর পরীক্ষা করুন।

## Signing in

curator-sign-in = সাইন ইন
curator-no-password = এখনো পাসওয়ার্ড ঠিক করা হয়নি। চালু হওয়ার সময় CollEX টার্মিনালে যে লিংক দেখিয়েছে সেটি খুলুন, অথবা সেখানে নতুন লিংক নিন:
curator-forgotten = পাসওয়ার্ড ভুলে গেছেন?
curator-forgotten-how = যে কম্পিউটারে CollEX চলে, সেখানে এই কমান্ড নতুন পাসওয়ার্ড ঠিক করার লিংক দেখায়:
curator-choose-password = পাসওয়ার্ড ঠিক করুন
curator-choose-password-lead = এটি দিয়ে আপনি সংগ্রহ আমদানি, সংশোধন ও লুকাতে পারবেন। এই লিংক একবারই কাজ করে।
curator-change-password = পাসওয়ার্ড বদলান
curator-change-password-lead = এতে অন্য সব ব্রাউজার সাইন আউট হবে।
curator-current-password = বর্তমান পাসওয়ার্ড
curator-new-password = নতুন পাসওয়ার্ড
curator-repeat-password = নতুন পাসওয়ার্ড আবার
curator-password-rule = অন্তত { $number }টি অক্ষর। কয়েকটি শব্দ মিলে ভালো পাসওয়ার্ড হয়।
curator-password-length = পাসওয়ার্ডে { $shortest } থেকে { $longest }টি অক্ষর থাকতে হবে।
curator-passwords-differ = নতুন পাসওয়ার্ড দুটি মেলেনি। আবার লিখুন।
curator-wrong-password = পাসওয়ার্ডটি ভুল।
curator-throttled = অনেকবার ভুল পাসওয়ার্ড দেওয়া হয়েছে। { $number } সেকেন্ড পরে আবার চেষ্টা করুন।
curator-signed-out = আপনি সাইন ইন করেননি, তাই কিছু বদলায়নি।
curator-stale-link = এই লিংক ব্যবহার হয়ে গেছে, অথবা এর মেয়াদ শেষ।

## Collections

curator-about = বিস্তারিত
curator-records = রেকর্ড
curator-quality = মান
curator-title = শিরোনাম
curator-description = বিবরণ
curator-contacts = যোগাযোগ, প্রতি লাইনে একটি
curator-fields = ক্ষেত্র
curator-private = গোপন
curator-private-fields = গোপন ক্ষেত্র
curator-private-count = গোপন ক্ষেত্র: { $number }
curator-private-lead = টিক দেওয়া ক্ষেত্র কোনো দর্শক, অনুসন্ধান বা মডেলের কাছে যায় না, এবং পুরোনো আলাপ থেকেও চিরতরে সরে যায়।
curator-card-first = কার্ডের প্রথম ক্ষেত্র
curator-card-second = কার্ডের দ্বিতীয় ক্ষেত্র
curator-automatic = স্বয়ংক্রিয়
curator-update = হালনাগাদ ও রপ্তানি
curator-update-lead = নতুন রপ্তানি ফাইল দিলেও আপনার সংশোধন ও চিহ্ন থাকে। ডাউনলোডে গোপন ক্ষেত্রসহ সবই থাকে, এবং তা অবিকল আবার আমদানি করা যায়।
curator-upload-newer = নতুন রপ্তানি ফাইল আপলোড করুন
curator-export = ZIP হিসেবে ডাউনলোড
curator-withdraw = লুকান বা মুছুন
curator-withdraw-lead = দুটিই সঙ্গে সঙ্গে অনুসন্ধান, গণনা ও পুরোনো আলাপে কার্যকর হয়। লুকানো জিনিস আমদানির পরও লুকানো থাকে, এবং আপনি তা আবার দেখাতে পারেন।
curator-hide = দর্শকদের কাছ থেকে লুকান
curator-show = দর্শকদের দেখান
curator-hidden = লুকানো
curator-collection-hidden = এই সংগ্রহ দর্শকদের কাছ থেকে লুকানো।
curator-delete = মুছুন…
curator-delete-confirm = চিরতরে মুছুন
curator-delete-collection-warning = এতে “{ $title }” ({ $records }) তার ছবি ও আপনার সংশোধনসহ মুছে যাবে। এটি ফেরানো যায় না।
curator-unconfirmed = নিশ্চিত করা হয়নি, তাই কিছু মোছা হয়নি।

## Records

curator-find = নম্বর, শিরোনাম বা যেকোনো ক্ষেত্র দিয়ে খুঁজুন
curator-only = দেখান
curator-only-all = সব
curator-corrected = সংশোধিত
curator-correct-lead = ক্ষেত্রের প্রতিটি লাইন একটি মান। আপনার সংশোধন প্রতিটি আমদানির পরও থাকে।
curator-source-says = উৎস:
curator-source-blank = (ফাঁকা)
curator-revert = আগের মতো করুন
curator-revert-field = আগের মতো করুন: { $field }
curator-blank-fields = ফাঁকা ক্ষেত্র ({ $number })
curator-as-visitor = দর্শকের মতো দেখুন
curator-record-hidden = এই রেকর্ড দর্শকদের কাছ থেকে লুকানো।
curator-delete-record-warning = এতে রেকর্ডটি তার ছবি ও আপনার সংশোধনসহ মুছে যাবে। কোনো আমদানিতে এটি থাকলে আবার ফিরে আসবে; তা না চাইলে এটি লুকান।

## Quality

curator-flaw-broken-picture = ছবি হারানো বা নষ্ট
curator-flaw-no-picture = ছবি নেই
curator-flaw-same-picture = অন্য রেকর্ডের মতো একই ছবি
curator-flaw-alike-picture = অন্য রেকর্ডের প্রায় একই ছবি
curator-flaw-no-title = শিরোনাম নেই
curator-flaw-unread-date = তারিখ বোঝা যায়নি
curator-flawless = ঠিক করার মতো কিছু নেই।
curator-uncompared = চেহারা মেলানো হয়নি এমন ছবি: { $number }। প্রতিটি আগে সূচিভুক্ত হতে হয়।
curator-more-in-csv = CSV ফাইলে আরও { $number }টি আছে।
curator-download-csv = CSV হিসেবে ডাউনলোড

## Models

curator-models-lead = দর্শকেরা এর যেকোনোটি বেছে নিতে পারেন। সেবাদাতার কাছে তাঁদের বার্তা ও খুঁজে পাওয়া রেকর্ডের প্রকাশ্য ক্ষেত্র যায়।
curator-no-models = কোনো চ্যাট মডেল ঠিক করা নেই। নিচে একটি যোগ করুন।
curator-model-here = CollEX-এর ভেতরেই চলে
curator-model-sends = বার্তা যায় এখানে: { $host }
curator-is-default = ডিফল্ট
curator-is-vision = ছবি দেখে
curator-vision-by = ছবি দেখে { $model }।
curator-vision-off = কোনো মডেল ছবি দেখে না।
curator-model-test = পরীক্ষা
curator-model-default = ডিফল্ট করুন
curator-model-vision = ছবির জন্য ব্যবহার
curator-model-remove = সরান
curator-trial-works = কাজ করছে: মডেল উত্তর দিয়েছে এবং তালিকায় খুঁজতে পারে।
curator-trial-sees = কাজ করছে: মডেল একটি পরীক্ষার ছবির বর্ণনা দিয়েছে।
curator-trial-no-tools = মডেল উত্তর দিয়েছে, কিন্তু কোনো টুল ডাকেনি; হয়তো এটি তালিকায় খুঁজতে পারে না।
curator-trial-slow = { $number } সেকেন্ডে কোনো উত্তর আসেনি। আবার পরীক্ষা করুন, অথবা সার্ভারটি দেখুন।
curator-add-model = মডেল যোগ করুন
curator-key = API কী
curator-key-hint = OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI বা Hugging Face-এর একটি কী-ই যথেষ্ট। এটি আর কখনো দেখানো হয় না।
curator-model-address = ঠিকানা
curator-model-address-hint = OpenAI-উপযোগী অন্য যেকোনো সার্ভারের জন্য, যেমন Ollama: http://localhost:11434
curator-model-name = মডেল (ঐচ্ছিক)
curator-model-name-hint = ফাঁকা রাখলে CollEX একটি বেছে নেয়।
curator-add = যোগ করুন
curator-model-blank = একটি কী, একটি ঠিকানা বা দুটিই বসান।
curator-unknown-key = এই ধরনের কী চেনা নেই। সেবাদাতার ঠিকানাসহ আবার বসান।
curator-bad-model-address = ঠিকানা http:// বা https:// দিয়ে শুরু হতে হবে, এবং তাতে পাসওয়ার্ড বা কোয়েরি থাকবে না।

## Uploading

curator-import-title = সংগ্রহ আমদানি করুন
curator-import-lead = আপনার রপ্তানি ফাইল ও ছবি যেমন আছে তেমনই আপলোড করুন। কিছু বদলানোর আগে প্রাকদর্শন দেখতে পাবেন।
curator-files = ফাইল
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, ছবি, অথবা এগুলোর ZIP বা tar.gz।
curator-folder = পুরো ফোল্ডার
curator-folder-hint = আপনার ছবি, রপ্তানি ফাইলসহ বা ছাড়া। ফাইলের নাম দেখে ছবি রেকর্ডের সঙ্গে মেলানো হয়।
curator-address = অথবা ওয়েব ঠিকানা
curator-address-hint = কোনো ফাইল, IIIF ম্যানিফেস্ট বা সংগ্রহ, অথবা OAI-PMH সেবার ঠিকানা।
curator-into = যেখানে আমদানি হবে
curator-into-hint = নতুন রপ্তানি ফাইল দিয়ে হালনাগাদ করতে একটি সংগ্রহ বেছে নিন।
curator-into-new = নতুন সংগ্রহ
curator-upload = আপলোড ও প্রাকদর্শন
curator-upload-limits = সর্বোচ্চ { $megabytes } MB ও { $files }টি ফাইল। বড় আপলোডে সময় লাগে; এই পাতা খোলা রাখুন।
curator-last-report = শেষ আমদানির প্রতিবেদন
curator-upload-nothing = ফাইল বা ফোল্ডার বেছে নিন, অথবা ওয়েব ঠিকানা দিন।
curator-upload-both = হয় ফাইল দিন, নয় ওয়েব ঠিকানা; দুটি একসঙ্গে নয়।
curator-upload-too-large = একবারে সর্বোচ্চ { $megabytes } MB ও { $files }টি ফাইল আপলোড করা যায়। আরও বড় উৎস “collex import” কমান্ড দিয়ে আমদানি করুন, অথবা upload_megabytes সেটিং বাড়ান।
curator-upload-broke-off = আপলোড মাঝপথে থেমে গেছে। আবার চেষ্টা করুন।
curator-bad-address = ওয়েব ঠিকানা https:// বা http:// দিয়ে শুরু হয়।
curator-bad-name = সংগ্রহের নাম এক লাইনে সর্বোচ্চ ৫০০ অক্ষরের হতে হবে, এবং শুধু বিন্দু হলে চলবে না।
curator-bad-file-name = “{ $name }” নামটি ফাইলের জন্য ব্যবহার করা যায় না। নাম বদলে আবার আপলোড করুন।
curator-file-twice = দুটি ফাইলের নাম “{ $name }”। একটি বাদ দিয়ে আবার আপলোড করুন।
curator-disk-full = সার্ভারের ডিস্ক ভরে গেছে। জায়গা খালি করে আবার চেষ্টা করুন।
curator-import-busy = একটি আমদানি চলছে। অপেক্ষা করুন, অথবা বাতিল করুন।

## The preview

curator-preview-title = আমদানির আগে দেখে নিন
curator-preview-lead = CollEX আপনার উৎস এভাবে পড়ছে। এখনো কিছু আমদানি হয়নি।
curator-name = সংগ্রহের নাম
curator-name-hint = এটি ওয়েব ঠিকানার অংশ। যেভাবে পড়া হয়েছে: { $format }
curator-exists = “{ $name }” সংগ্রহটি আগে থেকেই আছে, এই আমদানি সেটি হালনাগাদ করবে। আলাদা রাখতে অন্য নাম দিন।
curator-skipped = বাদ পড়েছে
curator-picture-files = ছবি
curator-picture-links = আনতে হবে এমন ছবি
curator-missing-pictures = পাওয়া যায়নি এমন ছবি
curator-unmatched = কোনো রেকর্ডের সঙ্গে মেলেনি এমন ছবি
curator-problems = সমস্যা
curator-and-more = এবং আরও { $number }টি।
curator-first-records = প্রথম কয়েকটি রেকর্ড
curator-made-ids = কোনো কলাম রেকর্ড শনাক্ত করে না, তাই CollEX আইডি বানায়। তেমন কলাম থাকলে নিচে তাকে “আইডি” ভূমিকা দিন।
curator-columns = কলাম
curator-columns-lead = কলামের অর্থ ঠিক করুন, আর যেগুলো দর্শকদের দেখানো যাবে না সেগুলোতে টিক দিন। পরের আমদানিতে আপনার পছন্দ মনে রাখা হবে।
curator-preview-again = প্রাকদর্শন হালনাগাদ
curator-import-now = আমদানি ({ $number })
curator-discard = বাদ দিন
curator-role-id = আইডি
curator-role-title = শিরোনাম
curator-role-pictures = ছবি
curator-role-captions = ছবির ক্যাপশন
curator-role-catalogue_number = তালিকা নম্বর
curator-role-maker = নির্মাতা
curator-role-date = তারিখ
curator-role-culture = সংস্কৃতি
curator-role-place = স্থান
curator-role-material = উপাদান
curator-role-size = মাপ
curator-role-subject = বিষয়
curator-role-description = বিবরণ
curator-role-identifier = অন্য নম্বর
curator-role-rights = স্বত্ব
curator-role-link = লিংক
curator-role-other = অন্য ক্ষেত্র

## Importing

curator-previewing = উৎস দেখা হচ্ছে
curator-importing = আমদানি চলছে
curator-working-lead = আপনি এই পাতা ছেড়ে যেতে পারেন; কাজ চলতে থাকবে।
curator-step-starting = শুরু হচ্ছে
curator-step-unpacking = আর্কাইভ খোলা হচ্ছে
curator-step-surveying = কলাম পড়া হচ্ছে
curator-step-reading = রেকর্ড ও ছবি সংরক্ষণ হচ্ছে
curator-step-fetching = ছবি আনা হচ্ছে
curator-step-stopping = থামানো হচ্ছে
curator-count-of = { $total }-এর মধ্যে { $done }
curator-per-second = প্রতি সেকেন্ডে { $number }
curator-per-minute = প্রতি মিনিটে { $number }
curator-seconds-left = আর প্রায় { $number } সেকেন্ড
curator-minutes-left = আর প্রায় { $number } মিনিট
curator-cancel = বাতিল
curator-continue = এগিয়ে যান
curator-cancelled = আমদানি বাতিল হয়েছে। যা সংরক্ষিত হয়েছিল তা আছে, আবার আপলোড করলে বাকিটা পূর্ণ হবে।

## The report

curator-report-title = আমদানি শেষ হয়েছে
curator-added = যোগ হয়েছে
curator-updated = হালনাগাদ হয়েছে
curator-unchanged = অপরিবর্তিত
curator-deleted = মোছা হয়েছে
curator-incomplete = উৎসের একটি অংশ শেষ পর্যন্ত পড়া যায়নি। কারণ নিচের সমস্যাগুলোতে আছে।
curator-kept-private = গোপন থাকছে: { $fields }
curator-unfetched = এখনো আনতে হবে এমন ছবি: { $number }। CollEX চেষ্টা চালিয়ে যায়, আর ব্যর্থগুলো মানের প্রতিবেদনে থাকে।
curator-chat = আলাপ শুরু করুন
curator-prompt = { $title } সংগ্রহ সম্পর্কে বলো
curator-missing = উৎসে আর নেই
curator-missing-lead = এগুলো আগের আমদানিতে এসেছিল, এবারেরটিতে নেই। আপনি না মুছলে এগুলো তালিকায় থাকবে।
curator-delete-missing-warning = এতে এই রেকর্ডগুলো ({ $number }) তাদের ছবি ও আপনার সংশোধনসহ মুছে যাবে। এটি ফেরানো যায় না।
