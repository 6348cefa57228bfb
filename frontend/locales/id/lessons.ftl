# Model-translated from the English file.

## The form and the editor

nav-lessons = Pelajaran
lesson = Pelajaran
lessons-title = Buat pelajaran
lessons-lead = Sebutkan topik. Anda mendapat benda dari koleksi, lembar kerja, salindia, dan kuis yang semuanya dapat disunting.
lessons-own = Pelajaran Anda
lesson-from-list = Dengan benda dari daftar “{ $title }”
lesson-make = Buat pelajaran
lesson-topic = Topik
lesson-age = Usia
lesson-minutes = Menit
lesson-about = Usia { $age } · { $minutes } menit
lesson-introduction = Pengantar
lesson-objects = Benda
lesson-see = Pertanyaan untuk mengamati
lesson-think = Pertanyaan untuk berpikir
lesson-story = Untuk diceritakan sesudahnya (di salindia dan kunci jawaban)
lesson-spare = Lainnya dari daftar
lesson-open-list = Buka daftar
lesson-add = Tambahkan: { $what }
lesson-up = Naikkan: { $what }
lesson-down = Turunkan: { $what }
lesson-activities = Kegiatan dan waktu
lesson-activity-text = Petunjuk untuk murid
lesson-activity-add = Tambah kegiatan
lesson-timing-hint = Lama pelajaran sama dengan jumlah kegiatannya. Ubah menit di atas untuk menyesuaikan semuanya.
lesson-worksheet = Lembar kerja
lesson-key = Rencana dan kunci jawaban
lesson-slides = Salindia
lesson-quiz = Kuis
lesson-download = Unduh untuk luring
lesson-replace = Ganti
lesson-question = Soal { $number }
lesson-question-add = Tambah soal
lesson-quiz-hint = Jawaban berasal dari katalog. Soal hanya dibuat jika tepat satu pilihan benar.
lesson-write = Tulis teks dengan { $model } · dikirim ke { $host }
lesson-write-hint = Model menerima topik, usia, dan catatan katalog benda. Ini bisa makan waktu semenit. Tulisan Anda tetap ada.
lesson-written = Teks oleh { $model }, dicocokkan dengan katalog. Kalimat yang dibuang: { $number }. Bacalah sebelum mengajar.
lesson-templates = Ganti semua teks dengan templat
lesson-saved = Tersimpan.
lesson-delete = Hapus pelajaran ini

## Sheets and slides

lesson-print = Cetak
lesson-back = Kembali ke pelajaran
lesson-name = Nama
lesson-date = Tanggal
lesson-guess = Tebak dahulu. Lalu periksa labelnya bersama.
lesson-ask-who = Siapa pembuatnya?
lesson-ask-when = Kapan?
lesson-open-questions = Pertanyaan mengamati dan berpikir tidak punya satu jawaban benar: minta murid menunjukkan alasannya. Fakta yang ditanyakan di lembar kerja dicetak tebal.
lesson-label = Lihat label
lesson-answer = Lihat jawaban
lesson-full-screen = Layar penuh

## The quiz

quiz-kind-detail = Cocokkan detail
quiz-kind-odd_one_out = Yang berbeda
quiz-kind-date_order = Urutan waktu
quiz-kind-who = Siapa?
quiz-kind-where = Di mana?
quiz-detail = Dari gambar mana detail ini?
quiz-odd_one_out = Tiga di antaranya berlabel “{ $field }: { $value }”. Mana yang berbeda?
quiz-odd_one_out-date = Tiga di antaranya berasal dari tahun { $years }. Mana yang berbeda?
quiz-date_order = Urutkan dari yang tertua sampai yang terbaru.
quiz-who = Siapa yang membuat ini?
quiz-where = Tempat mana yang tertulis di labelnya pada “{ $field }”?
quiz-detail-alt = Detail dari salah satu gambar
quiz-check = Periksa jawabanku
quiz-again = Main lagi
quiz-right = Benar!
quiz-wrong = Belum tepat. Jawabannya: { $answer }
quiz-score = Jawaban benar:
quiz-changed = Kuis telah berubah, atau ada soal yang terlewat. Jawablah semuanya lagi.
quiz-empty = Kuis ini belum punya soal. Perlu beberapa benda bergambar besar, atau dengan tanggal, pembuat, atau tempat yang pasti.

## Problems

problem-no-lesson = Pelajaran itu tidak ada. Mungkin sudah dihapus, atau milik peramban lain.
problem-lesson-topic = Beri pelajaran ini topik.
problem-lesson-nothing = Tidak ada benda bergambar yang jelas cocok dengan topik ini. Coba kata lain, atau buat pelajaran dari sebuah daftar.
problem-lesson-pictures = Pelajaran memerlukan sedikitnya satu benda bergambar.
problem-lesson-question = Benda-benda ini tidak memungkinkan soal sejenis lagi dengan satu jawaban benar. Coba jenis lain, atau tambah benda.
problem-many-lessons = Pelajaran Anda terlalu banyak. Hapus satu dahulu.
problem-lesson-changed = Pelajaran diubah pada saat yang sama. Coba lagi.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Pemanasan
lesson-activity-look = Amati dengan saksama
lesson-activity-compare = Bandingkan
lesson-activity-create = Giliranmu
lesson-activity-quiz = Kuis
lesson-activity-close = Refleksi
lesson-activity-own = Kegiatan
lesson-do-quiz = Seberapa teliti kamu mengamati? Setiap soal hanya punya satu jawaban benar.

## Up to 7 years

lesson-young-introduction = Hari ini kita belajar tentang “{ $topic }”. Ayo lihat gambar dari museum. Apa yang kamu temukan?
lesson-young-welcome = Pejamkan mata dan bayangkan “{ $topic }”. Apa yang terlihat? Ceritakan kepada teman sebelahmu.
lesson-young-look = Lihat setiap gambar sambil kita berhitung sampai sepuluh. Lalu ucapkan, gambar, atau tulis temuanmu.
lesson-young-compare = Pilih dua gambar. Apa yang sama? Apa yang berbeda?
lesson-young-create = Buat gambarmu sendiri tentang “{ $topic }” untuk museum kelas kita.
lesson-young-close = Gambar mana yang paling kamu suka? Tunjuk dan katakan alasannya.
lesson-young-see-1 = Warna apa saja yang kamu lihat?
lesson-young-see-2 = Bentuk apa yang kamu temukan? Gambarlah satu.
lesson-young-see-3 = Cari sesuatu yang sangat kecil. Lingkari.
lesson-young-see-4 = Apa yang pertama kamu lihat?
lesson-young-see-5 = Mana yang terang? Mana yang gelap?
lesson-young-think-1 = Ini mengingatkanmu pada apa?
lesson-young-think-2 = Bagaimana rasanya jika disentuh?
lesson-young-think-3 = Beri nama baru untuknya.
lesson-young-think-4 = Kalau bisa bicara, apa katanya?
lesson-young-think-5 = Kepada siapa ingin kamu tunjukkan? Mengapa?

## From 8 to 12 years

lesson-middle-introduction = Hari ini kamu detektif museum, dan kasusmu adalah “{ $topic }”. Amati pelan-pelan, kumpulkan petunjuk, dan selalu sebutkan alasanmu.
lesson-middle-welcome = Bersama teman, tulis lima kata tentang “{ $topic }”. Apa yang mungkin disimpan museum tentangnya, dan mengapa?
lesson-middle-look = Amati setiap benda dalam diam selama setengah menit. Jawab pertanyaan di lembar kerja, dan tebaklah sebelum labelnya dibuka.
lesson-middle-compare = Pilih dua benda yang tampak paling berbeda. Temukan dua perbedaan dan satu persamaan.
lesson-middle-create = Apa yang kurang dari pameran “{ $topic }” kita? Gambarlah, lalu tulis label yang mengajak pengunjung melihat lebih dekat.
lesson-middle-close = Lengkapi kalimat ini: “Awalnya kukira …, tetapi sekarang menurutku …”. Benda mana yang mengubah pikiranmu?
lesson-middle-see-1 = Tulis tiga hal yang kamu lihat. Mulai dari yang terbesar.
lesson-middle-see-2 = Temukan detail yang mungkin terlewat oleh orang lain. Lingkari dan jelaskan.
lesson-middle-see-3 = Bentuk, garis, atau pola apa yang kamu temukan? Adakah yang berulang?
lesson-middle-see-4 = Jelaskan agar orang yang tidak melihatnya bisa menggambarnya.
lesson-middle-see-5 = Ke mana matamu pertama tertuju? Apa yang menariknya?
lesson-middle-think-1 = Apa yang diceritakannya tentang topik kita, “{ $topic }”?
lesson-middle-think-2 = Mengapa ada yang ingin menyimpannya? Apa alasanmu?
lesson-middle-think-3 = Apa yang tidak bisa diketahui dari gambar ini? Tulis pertanyaan untuk museum.
lesson-middle-think-4 = Beri judul baru. Petunjuk mana yang memberimu ide?
lesson-middle-think-5 = Apa miripnya dengan sesuatu dalam hidupmu, dan apa bedanya?

## From 13 years

lesson-older-introduction = Benda-benda ini adalah sumbermu tentang “{ $topic }”. Bedakan apa yang kamu amati, apa yang kamu simpulkan, dan apa yang masih perlu dicari tahu.
lesson-older-welcome = Tulis satu anggapanmu tentang “{ $topic }” dan satu pertanyaan terbuka. Bukti apa yang dapat menjawabnya?
lesson-older-look = Pelajari setiap benda sebelum membaca labelnya. Deskripsikan dahulu, lalu tafsirkan. Setelah itu cocokkan dugaanmu dengan katalog.
lesson-older-compare = Pilih dua benda yang menampilkan “{ $topic }” secara berbeda. Apa yang mungkin menjelaskan perbedaannya? Dukung dengan detail.
lesson-older-create = Rancang pameran kecil tentang “{ $topic }”. Pilih dan urutkan bendanya, beri judul, lalu tulis teks dinding sekitar 60 kata.
lesson-older-close = Kembali ke pertanyaan awalmu. Apa yang terjawab oleh benda-benda ini, dan apa yang tidak ada dalam pilihan ini?
lesson-older-see-1 = Deskripsikan dalam dua kalimat, tanpa tafsiran.
lesson-older-see-2 = Bagaimana susunannya? Catat proporsi, simetri, dan kontrasnya.
lesson-older-see-3 = Petunjuk apa yang menunjukkan bahan, ukuran, atau asal-usulnya?
lesson-older-see-4 = Detail apa yang baru kamu sadari saat melihat kedua kalinya?
lesson-older-see-5 = Apa yang ditonjolkan sudut pandang ini, dan apa yang ditinggalkan?
lesson-older-think-1 = Pernyataan apa tentang “{ $topic }” yang dapat didukungnya? Sebutkan buktimu.
lesson-older-think-2 = Untuk siapa dan untuk apa benda ini mungkin dibuat atau dikumpulkan?
lesson-older-think-3 = Seberapa andal sebagai sumber? Dengan apa kamu akan mengujinya?
lesson-older-think-4 = Bagaimana judulnya mengarahkan pandanganmu? Usulkan judul lain.
lesson-older-think-5 = Berikan argumen setuju atau tidak untuk menyimpannya di museum.
