# Model-translated from ../en/research.ftl.

export-menu = Ekspor
export-csv = Untuk lembar kerja
export-json = Untuk program
export-bibtex = Untuk LaTeX
export-ris = Untuk Zotero, EndNote, dan Citavi
export-csl = Untuk Zotero dan Pandoc
export-iiif = Untuk penampil seperti Mirador
export-listed = Ekspor memuat semua catatan yang terdaftar: { $number }.
export-worded = Ekspor memuat semua catatan yang berisi kata-kata ini: { $number }. Yang hanya mirip tidak disertakan.
export-alike = Ekspor hanya memuat yang paling mirip, paling banyak { $number }. Ini perkiraan, bukan daftar lengkap.
export-note = Keterangan
problem-export-empty = Tidak ada yang bisa diekspor. Manifes IIIF memerlukan setidaknya satu catatan.

rights-and-credit = Hak dan kredit
at-source = Lihat di sumbernya
cite-record = Kutip catatan ini
cite-accessed = diakses { $date }
copy-button = Salin
copy-done = Tersalin.
zoom = Perbesar
zoom-fit = Pas
zoom-scroll = Pilih tingkat, lalu gulir. Tombol panah menggeser gambar.
zoom-keys = Seret atau gunakan tombol panah untuk menggeser. Klik dua kali, atau tekan + dan −, untuk memperbesar.

answer-ready = Jawaban sudah lengkap.
trail = Jejak riset
trail-about = Obrolan terakhir dipakai pada { $updated }, diekspor pada { $date }. Jumlahnya sesuai saat pertanyaan diajukan. Tautan mengulang pencariannya pada katalog saat ini.
trail-again = Ulangi pencarian ini
trail-no-link = Tanpa tautan: pencarian ini memakai foto, atau sesuatu yang tidak lagi tersedia.
trail-no-total = yang mirip, tanpa jumlah pasti
trail-shown = ditampilkan
trail-records = Catatan yang dipakai
