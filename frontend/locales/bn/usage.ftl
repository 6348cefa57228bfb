# Model-translated from the English file.

usage = ব্যবহার
usage-period = সময়কাল
usage-days = { $number } দিন
usage-chats = আলাপ
usage-questions = প্রশ্ন
usage-searches = অনুসন্ধান
usage-missed = ফলাফল নেই
usage-tokens = টোকেন
usage-paid = অর্থের বিনিময়ের মডেলগুলো আজকের { $cap } টোকেনের মধ্যে { $used } ব্যবহার করেছে। এতে আলাপের বাইরের কাজও ধরা আছে।
usage-by-day = দিন অনুযায়ী (UTC)
usage-day = দিন
usage-missed-title = যেসব অনুসন্ধানে কিছু মেলেনি
usage-kept = কে খুঁজেছেন তা ছাড়াই শব্দগুলো { $number } দিন রাখা হয়।
usage-not-kept = এখানে অনুসন্ধানের শব্দ রাখা হয় না (missed_search_days হলো 0)।
usage-none-missed = একটিও নেই।
usage-narrowed = শুধু ফিল্টারসহ
usage-clear-warning = এতে এই সব অনুসন্ধানের শব্দ মুছে যাবে। দৈনিক হিসাব থেকে যাবে।
curator-done-searches-cleared = অনুসন্ধানগুলো মুছে ফেলা হয়েছে।

api = API
