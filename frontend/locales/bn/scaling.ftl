# Model-translated from the English file.

words-only = চেহারা দিয়ে খোঁজা এখন সম্ভব নয়, তাই কিছু ফল বাদ পড়তে পারে। শব্দ দিয়ে খোঁজা চলছে।
reembedding = চেহারা দিয়ে খোঁজা নতুন মডেলে সরানো হচ্ছে: আর { $number }টি বাকি।
