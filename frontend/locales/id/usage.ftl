# Model-translated from the English file.

usage = Penggunaan
usage-period = Periode
usage-days = { $number } hari
usage-chats = Obrolan
usage-questions = Pertanyaan
usage-searches = Pencarian
usage-missed = Tanpa hasil
usage-tokens = Token
usage-paid = Model berbayar telah memakai { $used } dari { $cap } token hari ini. Itu termasuk pemakaian di luar obrolan.
usage-by-day = Per hari (UTC)
usage-day = Hari
usage-missed-title = Pencarian tanpa hasil
usage-kept = Kata-katanya disimpan selama { $number } hari, tanpa siapa yang mencarinya.
usage-not-kept = Kata pencarian tidak disimpan di sini (missed_search_days bernilai 0).
usage-none-missed = Belum ada.
usage-narrowed = hanya dengan filter
usage-clear-warning = Ini menghapus kata-kata dari semua pencarian ini. Jumlah harian tetap ada.
curator-done-searches-cleared = Pencarian telah dihapus.

api = API
