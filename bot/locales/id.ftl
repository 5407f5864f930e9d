### Bahasa Indonesia. This translation is model-written.

## Words for things

date-pattern = d MMM y
duration-days = { $days } hari { $hours } jam
duration-hours = { $hours } jam { $minutes } menit
duration-minutes = { $minutes ->
    [0] { $seconds } detik
   *[other] { $minutes } menit { $seconds } detik
}
place = { $kind ->
    [column] kolom { $name }
    [cell] sel { $name }
   *[home] rumah
}
nameless = Pemain
any-cell = sel
main-chat = obrolan utama
more-cards = { $count } lainnya
move-count = { $moves } langkah
capacity = Pindah maks. { $cards } kartu
par = Par { $par }
assisted = dibantu
title-deal = Meja #{ $number }
title-daily = Harian { $day }
title-race = Balapan
title-tutorial = Tutorial
title-layout = Susunan sendiri
title-hard = sulit
title-cells = { $cells } sel bebas

## What can be typed after a command

word-hard = sulit, meja sulit
word-all = semua, sepanjang masa
word-on = aktif, nyala, hidup, ya
word-off = mati, nonaktif, tidak
word-auto = otomatis
word-today = hari ini, hariini
word-yesterday = kemarin
word-week = minggu, minggu ini, pekan
word-everyone = global, dunia
word-autoplay = otomatis
word-board = papan
word-image = gambar
word-text = teks
word-sentences = kalimat
word-suits = lambang
word-symbols = simbol
word-letters = huruf
word-deck = kartu, warna
word-classic = klasik, dua
word-four = empat-warna, empat warna, empat
word-taps = ketukan, ketuk
word-quick = cepat
word-ask = tanya
word-warn = peringatan
word-name = nama
word-hidden = sembunyi, sembunyikan
word-shown = tampil, tampilkan
word-language = bahasa
word-daily = harian
word-channels = saluran, kanal, topik
word-add = tambah
word-remove = hapus
word-moves = langkah
word-commands = perintah, lainnya
word-questions = pertanyaan, tanya

## Command menus

command-new = Meja baru: acak, bernomor, atau sulit
command-move = Pindahkan kartu, misalnya 5 2
command-undo = Urungkan langkah
command-hint = Petunjuk menuju menang. Harian atau balapan di meja ini ditandai dibantu
command-board = Tampilkan papanmu
command-daily = Meja hari ini, sama untuk semua
command-tutorial = Belajar sambil bermain
command-settings = Papan, lambang, bahasa, dan lainnya
command-redo = Ulangi langkah yang diurungkan
command-restart = Kembali ke awal meja
command-resume = Kembali ke permainan biasa
command-rescue = Mundur sampai bisa menang. Harian atau balapan ditandai dibantu
command-solve = Solusi lengkap. Harian atau balapan ditandai dibantu
command-race = Balapan segrup di satu meja
command-top = Peringkat
command-stats = Statistikmu
command-review = Langkah yang paling merugikan. Dihitung sebagai bantuan
command-replay = Permainanmu sebagai animasi
command-export = Permainanmu sebagai teks
command-import = Masukkan meja, solusi, atau susunan kartu
command-admin = Pengaturan grup, untuk admin
command-forget = Hapus semua datamu
command-rules = Cara bermain
command-help = Perintah dan contoh
command-start = Selamat datang
argument-new = Nomor meja, sulit, atau keduanya: 6729 sulit
argument-move = Dari dan ke: 5 2, atau 5 h ke rumah, atau beberapa: 52 3a 8h
argument-undo = Berapa langkah, atau semua
argument-redo = Berapa langkah, atau semua
argument-daily = Hari yang sudah lewat, untuk latihan: 2026-12-01
argument-settings = Pengaturan dan nilainya: papan teks
argument-race = Nomor meja, sulit, atau keduanya: 6729 sulit
argument-top = hari ini, kemarin, minggu, atau semua
argument-import = Nomor meja dan langkahnya, atau susunan kartu: 617 83 53
argument-admin = Misalnya: harian 08:00 WIB
form-import-title = Impor permainan
form-import-label = Nomor meja dan langkah, atau susunan kartu
form-import-file = Berkas teks berisi permainan

## Buttons

button-play = ▶️ Main
button-learn = 🎓 Tutorial
button-daily = 📅 Harian
button-play-daily = ▶️ Main meja harian
button-join = 🏁 Ikut
button-refresh = 🔄 Segarkan
button-home = 🏠 Rumah
button-undo = ↩️ Urungkan
button-redo = ↪️ Ulangi
button-redo-all = ↪️ Ke langkah { $moves }
button-pick = Dari → ke
button-cancel = ✖️ Batal
button-hint = 💡 Petunjuk
button-move = ▶️ Mainkan { $card } → { $target }
button-count = { $count } kartu
button-more = Lainnya…
button-board = ◀️ Kartu
button-rescue = 🛟 Selamatkan
button-restart = ⏮️ Dari awal
button-new = 🃏 Meja baru
button-resume = 🃏 Permainan biasa
button-back = Kembalikan meja tadi
button-leave = Keluar
button-solve = 🔑 Solusi
button-export = 📤 Ekspor
button-settings = ⚙️ Pengaturan
button-review = 📈 Ulasan
button-replay = 🎬 Putar ulang
button-share = 📣 Bagikan
button-top = 🏆 Peringkat
button-take-help = Ya, bantu aku
button-no-help = Tidak, lanjut main
button-name-shown = Tampilkan namaku
button-name-hidden = Tetap anonim
button-forget = 🗑️ Ya, hapus semua
button-keep = Simpan saja
button-page = { $page ->
    [rules] Aturan
    [questions] Tanya jawab
    [moves] Langkah
    [commands] Lainnya
   *[help] Bantuan
}
button-period = { $period ->
    [yesterday] Kemarin
    [week] Minggu ini
    [all] Semua
   *[today] Hari ini
}
button-scope = { $everyone ->
    [yes] 🌍 Semua pemain
   *[no] 👥 Grup ini
}
button-post = { $on ->
    [yes] Kirim harian ke sini pukul 00.00 UTC
   *[no] Matikan kiriman harian
}
button-language = Ganti bahasa ke { $language }
button-channel = { $action ->
    [add] Batasi di sini
    [remove] Jangan di sini
   *[all] Izinkan di mana saja
}

## Guide

welcome =
    🃏 **FreeCell**
    Ke-52 kartu terbuka semua, dan setiap meja di sini bisa dimenangkan. Bawa semuanya ke rumah, dari As sampai King.

    Ketuk tombol kartu untuk memindahkannya, atau ketik `/move 5 2` untuk pindah dari kolom 5 ke kolom 2. Kamu bebas mengurungkan langkah.

    Baru pertama kali? Tutorialnya cuma dua menit.
help-heading = **Perintah FreeCell**
help-more-heading = **Perintah lainnya**
help-example = { $bare ->
    [yes] Ketuk kartu, atau cukup ketik `5 2`: kolom 5 ke kolom 2.
   *[no] { $reply ->
        [yes] Ketuk kartu, atau balas papanmu dengan `5 2`: kolom 5 ke kolom 2.
       *[no] Ketuk kartu, atau ketik `/move 5 2`: kolom 5 ke kolom 2.
    }
}
help-moves =
    **Mengetik langkah**
    Kolom 1–8, sel bebas a–d, dan rumah h.
    `/m 5 2`, `/m 5 ke 2` kolom 5 ke kolom 2
    `/m 5` ke tempat terbaik, seperti diketuk
    `/m 5 h`, `/m 5 rumah` ke rumah
    `/m 5 a`, `/m 5 sel` ke sel bebas
    `/m 52x3` tiga kartu ke kolom kosong
    `/m 9♦ 10♣` dengan nama kartu
    `/m 52 3a 8h` beberapa langkah
    Dengan tombol, Dari → ke memilih tujuannya.
    Papan teks menulis 10 sebagai T, dan menandai (langkah terakhir), [petunjuk], dan <pilihan>.
    Satu pesan memuat { $at_once } langkah, satu permainan { $in_a_game }.
rules =
    **Cara bermain**
    🏠 Bawa ke-52 kartu ke rumah: sekop, hati, wajik, dan keriting, dari As sampai King.
    🃏 Kartu terakhir di kolom boleh ditaruh di kartu yang satu lebih tinggi dan beda warna: 9♦ di 10♣.
    🔲 Sel bebas menampung satu kartu. Kolom kosong menerima apa saja.
    🪜 Deret seperti 10♣ 9♦ 8♠ pindah sekaligus jika ada ruang.
    ✨ Kartu yang tak diperlukan lagi pulang sendiri.

    Pulangkan As dan 2 sejak awal, susun deret, dan jaga sel tetap kosong. Coba `/move 5 2`.
rules-questions =
    **Apa tujuannya?** Semua kartu sampai di rumah, dengan sedikit langkah.
    **Apa semua meja bisa dimenangkan?** Dari 32.000 meja pertama hanya 1 yang tidak (#11982). Meja seperti itu tak pernah dibagikan, tapi salah langkah tetap bisa bikin kalah: /undo atau /rescue.
    **Berapa kartu bisa pindah sekaligus?** Sel kosong tambah satu, dikali dua untuk tiap kolom kosong selain kolom tujuan.
    **Apa itu meja sulit?** Tiga sel bebas, bukan empat: `/new sulit`.
    **Apa itu par?** Panjang solusi singkat dari mesin. Par bisa dikalahkan.

## Playing

no-game = Kamu belum punya permainan. Ketuk Main atau kirim /new.
dealt = Ketuk kartu untuk memindahkannya, atau ketik langkah seperti `/move 5 2`.
brought-back = Permainanmu yang tadi sudah kembali.
moved = { $card }{ $others ->
    [0] {""}
   *[other] {" "}dan { $others } lainnya
} → { $target }{ $autoplayed ->
    [0] {""}
   *[other] {" "}· { $autoplayed } kartu pulang otomatis
}
played = { $moves } langkah dimainkan.
stopped-at = { $played ->
    [0] Tidak ada yang dimainkan, karena langkah pertama, `{ $move }`, ditolak.
   *[other] { $played } langkah dimainkan, lalu berhenti di `{ $move }`.
} { $reason }
undone = { $moves } langkah diurungkan.
redone = { $moves } langkah diulangi.
restarted = Kembali ke awal. `/redo { $moves }` mengembalikan langkahmu.
at-the-deal = Kamu sudah di awal meja.
nothing-to-undo = Belum ada yang bisa diurungkan: ini awal meja. Buat satu langkah, atau coba /new.
nothing-to-redo = Tidak ada yang bisa diulangi. Perintah ini mengembalikan langkah setelah /undo atau /restart.
stuck = 🚧 Tidak ada langkah sah lagi. Ketuk Urungkan atau kirim /undo untuk mundur.
pick-source = Ketuk kartu yang mau dipindahkan.
pick-target = { $card } dipilih. Ketuk tujuannya.
pick-count = Berapa kartu yang pindah ke { $target }?
tap-a-card-first = Ketuk kartunya dulu. Untuk memilih tujuan, ketuk Dari → ke, kartunya, lalu tempatnya.
cards-moved = { $others ->
    [0] { $card } ({ $source })
   *[other] { $card } dan { $others } kartu di atasnya ({ $source })
}
move-onto = { $cards } ke atas { $onto } ({ $target })
move-into = { $cards } ke { $target }
move-home = { $cards } ke rumah

## Winning

won = 🎉 **Kamu menang!** { $moves } langkah dalam { $time }.
won-imported = 🏁 Permainan ini menang dalam { $moves } langkah.
par-beaten = 🏆 Kamu mengalahkan par dengan selisih { $moves }! Solusi mesin butuh { $par }.
par-met = ⭐ Tepat par: solusi mesin juga butuh { $par }.
par-missed = Par-nya { $par }, dari solusi mesin: kamu lebih { $moves } langkah.
won-alone = Murni usahamu sendiri.
won-with-help = Dibantu { $helps }.
help-kind = { $kind ->
    [hint] petunjuk
    [rescue] penyelamatan
    [check] pemeriksaan posisi
    [solve] solusi
    [warning] peringatan
    [review] ulasan
    [tutorial] tutorial
   *[elsewhere] mesin untuk meja ini di permainan lain
}
won-unranked = Permainan hasil impor tidak masuk statistik maupun peringkat.
won-practice = Ini latihan, jadi tidak masuk peringkat.
won-first-stands = Ini latihan: kemenangan pertamamu, { $moves } langkah, yang berlaku.

## Illegal moves

illegal-fit = { $card } butuh { $rank } { $red ->
    [yes] merah
   *[no] hitam
}, sedangkan { $target } berakhir dengan { $exposed }.
illegal-king = { $card } tak bisa ditaruh di kartu mana pun, dan { $target } berakhir dengan { $exposed }. King butuh kolom atau sel kosong.
illegal-nothing-there = Tidak ada kartu di { $place }. Pindahkan dari tempat yang berisi.
illegal-no-such-cell = Meja ini tidak punya { $place }: selnya hanya { $cells }. Coba `sel` untuk sel kosong pertama.
illegal-same-place = Kartu itu sudah di { $place }. Sebutkan tempat lain.
illegal-stays-home = Kartu yang sudah di rumah tetap di sana. /undo mengurungkan langkah.
illegal-not-next-home = { $card } belum bisa ke rumah: rumahnya butuh { $needed } dulu.
illegal-cell-taken = Tidak ada tempat di { $place }: sudah berisi { $occupant }. Pilih sel yang kosong.
illegal-cells-full = Semua sel bebas penuh. Keluarkan satu kartu dulu, atau /undo.
illegal-one-card-only = Hanya satu kartu yang bisa pindah ke { $target } sekaligus. Sebutkan kartu terakhir di kolom.
illegal-not-a-run = Deret di { $source } berisi { $length } kartu, jadi { $asked } tidak bisa pindah. Hilangkan jumlahnya untuk memindahkan sebanyak yang muat.
illegal-run-too-long = Deret itu { $length } kartu, sedangkan ruangmu cukup untuk { $capacity }. Kosongkan sel atau kolom dulu.
illegal-covered = { $card } tertutup { $by }. Buka dulu.
illegal-not-in-a-column = { $card } tidak di ujung kolom, jadi tak bisa ditumpuki. Sebutkan kolom, sel, atau h.
illegal-nowhere-to-go = { $card } tidak bisa ke mana-mana. Coba kartu lain, /undo, atau /hint.
illegal-already-won = Permainan ini sudah menang. /new membagikan meja baru, dan /undo kembali ke dalamnya.
illegal-game-too-long = Satu permainan paling banyak { $limit } langkah. Gunakan /undo, /restart, atau /new.

## Unreadable input

unreadable-no-moves = Sebutkan langkahnya: `/move 5 2` memindahkan dari kolom 5 ke kolom 2.
unreadable-word = Aku tidak paham “{ $word }”, jadi tak ada yang dimainkan. Kolom 1–8, sel a–d, rumah h: coba `/move 5 2`, atau lihat /help.
unreadable-card-in-letters = Kartu harus ditulis dengan simbol: tulis `{ $card }`, atau sebutkan kolomnya, seperti `/move 5 2`.
unreadable-odd-one-out = Tujuan untuk `{ $word }` tidak ada, jadi tak ada yang dimainkan. Tiap langkah butuh dua tempat: `52 3a 8h`.
unreadable-too-many-moves = Satu pesan paling banyak { $limit } langkah, jadi tak ada yang dimainkan. Kirim sebagian-sebagian, atau pakai /import.
ambiguous-cell-or-home = Apakah f berarti sel bebas atau rumah? Tulis `{ $source } sel` atau `{ $source } h`.
ambiguous-count-or-move = Itu punya dua arti. Tulis `{ $move }x{ $number }` untuk memindahkan kartu sebanyak itu, atau kirim `{ $move }` lalu `{ $number }` untuk dua langkah.
ambiguous-card-or-move = Itu punya dua arti. Tulis `{ $as_cards }` untuk kartunya, atau `{ $as_places }` untuk tempatnya.
count-unreadable = “{ $text }” bukan jumlah langkah. Coba `/{ $command } 3` atau `/{ $command } semua`.
deal-unreadable = “{ $text }” bukan nomor meja. Coba `/{ $command }`, `/{ $command } 6729`, atau `/{ $command } 6729 sulit`.
deal-out-of-range = { $hard ->
    [yes] Meja sulit
   *[no] Meja
} bernomor 1 sampai { $highest }. Coba 6729, atau tanpa nomor untuk meja acak.
deal-unwinnable = Meja #{ $number } tidak bisa dimenangkan dengan { $cells } sel bebas, jadi tak pernah dibagikan. Permainanmu tetap. Coba nomor lain.
date-unreadable = Tanggal “{ $text }” tidak terbaca. Tulis tahunnya dulu: `/daily { $example }`.
date-out-of-range = Meja harian ada dari { $first } sampai { $last } (UTC). Pilih salah satunya, atau kirim /daily untuk hari ini.
unknown-command = Aku tidak kenal perintah itu. Coba /{ $suggestion }.
too-long = Satu pesan paling banyak { $limit } karakter, jadi tak ada yang dijalankan. Kirim sebagian-sebagian, atau pakai /import.
bad-request = Permintaan itu tidak terbaca ({ $detail }). Kirim teks biasa, atau objek seperti {"{"}"user": "u1", "text": "/move 5 2"{"}"}.

## Buttons that can't act

not-your-button = Tombol itu milik orang lain. Kirim /new untuk permainanmu sendiri, atau /board untuk melihat papanmu.
stale-button = Tombol itu sudah kedaluwarsa, jadi tak terjadi apa-apa. /board menampilkan permainanmu sekarang.
stale-game = Tombol itu milik permainan yang sudah tidak ada. /board menampilkan permainanmu sekarang.
stale-pile = Isi { $place } sudah berubah sejak tombol itu dibuat, jadi tak ada yang pindah. /board menampilkan permainanmu sekarang.

## Trouble

busy = Aku sedang sibuk. Coba lagi beberapa detik lagi.
slow-down = Terlalu cepat, jadi sebagian kulewati. Tunggu beberapa detik, lalu periksa /board.
store-away = Penyimpananku tak terjangkau, jadi itu tidak tersimpan. Permainanmu aman: coba lagi sebentar lagi.
store-unsure = Penyimpananku tidak menjawab, jadi aku tak tahu apakah itu tersimpan. Periksa /board sebentar lagi.
newer-format = Datamu disimpan oleh versi bot yang lebih baru. Datanya tidak disentuh: minta pengelola bot memperbaruinya.
damaged = ⚠️ Sebagian datamu rusak, dan sudah disisihkan untuk pengelola bot ini.
failed = Maaf, ada yang salah di pihakku. Periksa /board lalu coba lagi.
not-here = Aku bermain di { $where }. Sampai jumpa di sana!
anonymous-sender = Aku tak bisa mengenalimu saat kamu mengirim secara anonim atau sebagai saluran. Kirim sebagai dirimu untuk bermain.

## The solver

hint = 💡 Pindahkan { $move }: `{ $notation }`.
hint-left = { $moves ->
    [1] Itu langkah terakhir.
   *[other] Jalur ini menang dalam { $moves } langkah.
}
purpose-frees = Ini membebaskan { $card }.
purpose-digs = Ini menggali ke arah { $card }.
purpose-sends-home = Ini memulangkan { $count } kartu.
purpose-empties = Ini mengosongkan { $place }.
purpose-wins = Ini memenangkan permainan!
solution = 🔑 Menang dari sini dalam { $moves } langkah:
solver-lost = 🚫 Posisi ini sudah kalah: tak ada langkah yang bisa menang. /rescue mundur ke saat kamu masih bisa menang.
solver-unknown = 🤔 Waktuku habis sebelum tahu apakah posisi ini bisa menang. Lanjutkan atau /undo, lalu tanya lagi.
warning = ⚠️ Permainan ini tak bisa dimenangkan lagi. /undo atau /rescue membawamu mundur.
rescue-needless = Tak perlu diselamatkan: posisi ini masih bisa menang.
rescue-impossible = { $certain ->
    [yes] Meja ini tak bisa dimenangkan sejak awal. Coba /new.
   *[no] Posisi ini sudah kalah, dan aku tak menemukan posisi sebelumnya yang terbukti bisa menang. Coba /restart atau /new.
}
rescued = 🛟 { $undone } langkah diurungkan, dan dari sini kamu bisa menang. { $certain ->
    [yes] Penyebab kalahnya langkah { $number }:
   *[no] Kalahnya pada atau setelah langkah { $number }:
} { $move }, `{ $notation }`.
ask-help = ⚠️ Bantuan mesin menandai permainan ini sebagai dibantu, dan peringkatnya di bawah semua yang tanpa bantuan. Tetap mau?
ask-help-elsewhere = Bantuan di meja ini menandai harian atau balapanmu sebagai dibantu, di bawah semua yang tanpa bantuan. Kirim /{ $command } jika tetap mau.

## The daily and races

daily-invitation = 📅 **Meja harian, { $day }**
daily-how = Satu meja untuk semua, dimainkan secara pribadi. Langkah paling sedikit menang.
daily-face-down = Meja hari ini, kartunya tertutup.
daily-past-elsewhere = Meja harian { $day } dimainkan di obrolan pribadi denganku.
challenge-terms = Par { $par } · sisa { $left }
challenge-rules = { $daily ->
    [yes] Langkah paling sedikit menang, lalu waktu tercepat.
   *[no] Yang pertama sampai rumah menang.
} Urungkan gratis; petunjuk menurunkan peringkat. /resume kembali ke permainan biasa.
challenge-practice = Latihan, tanpa peringkat. Par-nya { $par }. /resume kembali ke permainan biasa.
challenge-overdue = { $daily ->
    [yes] Harinya sudah lewat. Kemenanganmu tetap dihitung untuk rentetan, dan dicatat terlambat.
   *[no] Balapan ini sudah ditutup, tapi kamu boleh menyelesaikannya.
}
daily-rank = 🏅 Peringkat { $rank } dari { $players }{ $assisted ->
    [yes] {" "}(dibantu)
   *[no] {""}
} · { $points } poin
daily-late = 🌙 Selesai setelah harinya: dicatat terlambat tanpa peringkat, tapi dihitung untuk rentetanmu.
daily-streak = 🔥 Rentetan: { $days } hari
summary-title = FreeCell harian, { $day }
ask-name = Bolehkah namamu tampil di peringkat global?
shared = Sudah dibagikan ke grup.
shared-already = Hasil ini sudah kamu bagikan. /top menampilkan peringkat.
share-failed = Aku tak bisa mengirim ke grup. Kamu bisa meneruskan ini:
recap-heading = **Kemarin meja #{ $number }**, par { $par }
recap-nobody = Belum ada yang menang tepat waktu di sini.
recap-streak = 🔥 Rentetan grup: { $days } hari
recap-line = Jalur terbaik, { $moves } langkah, oleh { $by }:
recap-solver = mesin
race-heading = 🏁 **Balapan**
race-open = Semua memainkan meja yang sama secara pribadi, dan yang pertama sampai rumah menang. Waktunya { $minutes } menit, sampai { $closes } UTC.
race-empty = Belum ada yang ikut.
race-others = …dan { $count } lainnya
race-won = Balapan selesai. 🏆 { $name } menang!
race-unfinished = Balapan selesai, dan tak ada yang sampai rumah tepat waktu.
race-closed = Balapan itu sudah ditutup. Mulai lagi dengan /race.
race-needs-group = Balapan butuh grup: kirim /race di sana. Di sini kamu bisa main /daily melawan semua orang.
race-place = 🏁 Urutan { $rank } dari { $players } di balapan{ $assisted ->
    [yes] {" "}(dibantu, jadi yang selesai tanpa bantuan akan menyalipmu).
   *[no] {"."}
}
race-late = Balapannya sudah ditutup, jadi kemenangan ini tanpa peringkat.

## Rankings and statistics

top-heading = 🏆 { $period ->
    [week] **Minggu ini**
    [all] **Sepanjang masa**
   *[day] **Harian { $day }**
} · { $everyone ->
    [yes] semua pemain
   *[no] grup ini
} · { $players } pemain
top-empty = Belum ada peringkat di sini. Jadilah yang pertama: /daily
top-without-you = { $period ->
    [yesterday] Kamu tidak memenangkan yang ini. Meja hari ini menunggu: /daily
   *[other] Kamu belum masuk peringkat ini: /daily
}
top-hidden = anonim
top-you = kamu
top-rule-daily = Langkah paling sedikit, lalu waktu tercepat. 💡 Yang dibantu ada di bawah lainnya.
top-rule-points = Menang harian tepat par bernilai { $par } poin: tambah satu tiap langkah di bawahnya, kurang satu tiap langkah di atasnya, minimal { $least }. Dibantu { $assisted }, terlambat 0. Minggu dimulai hari Senin, UTC.
top-unreadable = Tidak ada peringkat “{ $text }”. Coba `/top hari ini`, `/top kemarin`, `/top minggu`, atau `/top semua`.
row-win = { $place } { $moves } langkah · { $time } · { $name }
row-late = 🌙 terlambat · { $moves } langkah · { $name }
row-racing = 🏃 { $home }/52 di rumah · { $moves } langkah · { $name }
row-points = { $place } { $points } poin · { $name }
stats-heading = 📊 **{ $name }**
stats-table = { $hard ->
    [yes] **Meja sulit**
   *[no] **Meja biasa**
}: { $played } dimainkan, { $won } menang{ $assisted ->
    [0] {""}
   *[other] {" "}({ $assisted } dibantu)
}
stats-moves = Terbaik { $best } langkah (par { $best_par }) · rata-rata { $mean } (par { $par })
stats-time = Waktu terbaik { $time }
stats-dailies = **Harian**: { $won } menang · 🔥 rentetan { $streak }, terpanjang { $longest }
stats-alt = Kalender meja harianmu, dan diagram batang kemenanganmu terhadap par.
chart-dailies = Meja harianmu
chart-spread = Kemenangan, menurut selisih dari par
chart-at-par = ≤ par
chart-day = { $mark ->
    [par] Par atau lebih baik
    [won] Menang
    [assisted] Dibantu
    [late] Terlambat
   *[unfinished] Belum selesai
}

## Settings

settings-heading = ⚙️ **Pengaturan** Ketuk untuk mengubah, atau ketik `/settings papan teks`.
setting-about = { $name ->
    [autoplay] **Otomatis** memulangkan kartu yang aman untukmu.
    [board] **Papan** berupa gambar, teks, atau kalimat untuk pembaca layar.
    [suits] **Lambang** dalam teks: ♠♥♦♣ atau S H D C.
    [deck] **Kartu** dua atau empat warna.
    [taps] **Ketukan** langsung memindahkan, atau menanyakan tujuan.
    [warn] **Peringatan** memberi tahu saat permainan kalah.
    [name] **Nama** tampil di peringkat global, atau tidak.
   *[language] **Bahasa** mengikuti aplikasimu, atau pilihanmu.
}
setting-changed = ✅ { $setting }. { $name ->
    [autoplay] Ini berlaku mulai permainan berikutnya.
    [warn] { $value ->
        [on] Peringatan dihitung sebagai bantuan, jadi tidak ada di harian atau balapan.
       *[off] /hint tetap bisa memberitahumu.
    }
    [name] { $value ->
        [shown] Peringkat global menampilkan namamu. Ubah lewat /settings.
       *[hidden] Hanya grupmu yang melihat namamu. Ubah lewat /settings.
    }
   *[other] /board menampilkan permainanmu.
}
setting-unknown = Tidak ada pengaturan “{ $text }”. Yang ada: { $names }. Coba `/settings papan teks`.
setting-needs-value =
    Pilih salah satu:
    { $ways }
setting-way = `/settings { $name } { $value }`
forget-question = Ini menghapus semua yang kusimpan tentang kamu: permainan, pengaturan, statistik, rentetan, dan peringkat. Tidak bisa diurungkan. Hapus semua?
forget-cancelled = Tidak ada yang dihapus.
forgotten = Semua yang kusimpan tentang kamu sudah dihapus. /start memulai dari awal.

## Group settings

admin-heading = ⚙️ **Pengaturan grup**
admin-post = Kiriman harian: { $at } { $zone }, di { $where }. Berikutnya { $left } lagi.
admin-post-off = Kiriman harian: mati
admin-language = Bahasa: { $language }
admin-confined = Bermain: hanya di { $where }
admin-everywhere = Bermain: di mana saja
admin-how =
    `/admin harian 08:00 WIB` mengirim ke sini tiap hari, dan `/admin harian mati` menghentikannya.
    `/admin bahasa id` mengatur bahasa.
    `/admin saluran tambah` membatasiku di saluran atau topik ini, dan lainnya yang kamu tambahkan. `hapus` dan `semua` membatalkannya.
admin-only = Hanya admin grup ini yang bisa. Pilihanmu sendiri ada di /settings.
admin-needs-group = /admin mengatur grup, jadi kirimlah di grup. Pilihanmu sendiri ada di /settings.
admin-unreadable = Tidak ada pengaturan grup “{ $text }”.
admin-hour-unreadable = Jamnya tidak terbaca. Coba `/admin harian 08:00 WIB`, atau `/admin harian mati`.
admin-zone-unreadable = Aku tidak kenal zona waktu “{ $text }”. Coba `/admin harian 08:00 Asia/Jakarta`, atau selisih seperti `UTC+7`.
admin-language-unreadable = Bahasa yang ada: { $choices }. Coba `/admin bahasa id`.
admin-channels-unreadable = Coba `/admin saluran tambah` atau `/admin saluran hapus` di saluran atau topiknya, atau `/admin saluran semua`.
admin-too-many-channels = Aku bisa dibatasi di paling banyak { $limit } tempat. Hapus satu dulu, atau kirim `/admin saluran semua`.

## Tutorial

tutorial-elsewhere = Tutorial dimainkan di obrolan pribadi denganku. Permainanmu di sini tetap aman.
lesson-step = 🎓 **{ $step }/{ $steps }**
lesson-ace = Tujuannya membawa semua kartu ke rumah, tiap lambang dari As sampai King. Hanya kartu terakhir di kolom yang bebas pindah. Benang emas menuntun As sekop ke rumahnya: ketuk **2·A♠**.
lesson-two = Kartu 2♠ menyusul As-nya: ketuk **8·2♠**. Tips: pulangkan As dan 2 sejak awal, karena tak ada kartu yang perlu menumpang di atasnya.
lesson-build = Di kolom, kartu ditaruh di kartu yang satu lebih tinggi dan beda warna. Ketuk **5·9♦** untuk menaruhnya di 10♣. Itu awal sebuah deret.
lesson-cell = Sel bebas, a sampai d, masing-masing menampung satu kartu. Kartu 6♥ tak cocok di mana pun, jadi ketuk **3·6♥** untuk menitipkannya di sel dan membuka 4♦.
lesson-pair = Ketuk **5·2♦** untuk menaruhnya di 3♣. Tips: susun deret supaya bisa pindah sekaligus.
lesson-run = Sekarang 3♣ 2♦ adalah deret, dan cocok di 4♦. Ketuk **4·2♦** dan keduanya pindah bersama.
lesson-limit = Panjang deret yang bisa pindah adalah sel kosong tambah satu: sekarang 4 kartu. Tips: jaga sel tetap kosong untuk saat kamu butuh. Ketuk **5·Q♦** untuk menaruhnya di K♣, tanpa memakai sel.
lesson-dig = Kolom 5 hampir kosong, dan itu layak dikejar. Ketuk **5·J♠** untuk menaruhnya di Q♦.
lesson-spend = Yang ini sepadan dengan satu sel: ketuk **5·8♦**, dan lihat batasnya turun jadi 3.
lesson-empty = Ketuk **5·J♥** untuk menaruhnya di Q♠ dan mengosongkan kolom.
lesson-fill = Kolom kosong menggandakan batas, dan kartu atau deret apa pun boleh masuk. Ketuk **1·J♠** untuk memindahkan K♣ Q♦ J♠ ke sana.
lesson-done = 🎓 **Itu semua aturannya!** Ikuti benang emas sampai kemenangan pertamamu, atau cari jalanmu sendiri dengan bantuan /hint. Di permainanmu nanti, kartu yang aman pulang sendiri.
lesson-follow = Berikutnya: { $move }. Sisa { $left } langkah.
lesson-nudge = Ide bagus, tapi pelajaran ini memindahkan { $card }: ikuti benang emas, atau ketik `/move { $move }`. /resume keluar dari tutorial.

## Looking back

no-moves-yet = Belum ada langkah untuk dilihat. Main dulu, atau /import permainan.
review-too-soon = Ulasan akan membocorkan tantangan ini. Minta lagi setelah ditutup.
review-heading = 📈 **Ulasan** · { $name } · { $game } · { $moves } langkah
review-costly = Langkah { $number }, `{ $played }`, rugi { $cost } langkah. Lebih baik `{ $better }`.
review-losing = 🚫 Langkah { $number }, `{ $played }`, membuatmu kalah. `{ $better }` masih bisa menang.
review-flawless = Aku tak menemukan langkah yang merugikanmu.
review-lost = 🚫 Permainan ini sudah kalah, tapi aku tak menemukan satu langkah penyebabnya.
review-estimates = Ini perkiraan mesin, bukan minimum yang terbukti.
review-alt = Grafik sisa langkah yang dibutuhkan setelah tiap langkah permainan.
chart-moves-played = Langkah dimainkan
chart-moves-to-go = Sisa langkah (perkiraan)
chart-lost = kalah
replay-heading = 🎬 **Putar ulang** · { $name } · { $game } · { $moves } langkah
replay-capped = Animasi paling banyak { $frames } bingkai, jadi sebagian langkah dilewati.
replay-alt = Animasi permainan, langkah demi langkah.
replay-unsendable = Aku tak bisa menampilkan animasi di sini. /export memberikan langkahnya sebagai teks.

## In and out

exported = 📤 Permainanmu. /import membacanya kembali.
imported = 📥 Berhasil diimpor{ $moves ->
    [0] {""}
   *[other] {" "}{ $moves } langkah
}, dengan pulang otomatis { $autoplay ->
    [yes] aktif
   *[no] mati
}.
imported-on-your-deal = Teksnya tidak menyebut meja, jadi kupakai meja yang sedang kamu mainkan.
no-files = Aku tidak bisa mengirim berkas di sini tanpa izin Lampirkan File. Minta lewat pesan pribadi.
import-convention = Langkah ke kolom kosong dibaca sebagai { $convention ->
    [one_card] satu kartu (kebiasaan Freecell Solver).
    [cells_plus_one] paling banyak sel kosong tambah satu (kebiasaan Michael Keller).
   *[longest_run] deret terpanjang yang muat.
}
import-no-game = Beri aku nomor meja dan langkahnya, seperti `/import 617 83 53`, atau susunan 52 kartu. Tempel teksnya atau lampirkan berkas teks.
import-no-start = Ada langkah, tapi tak ada meja yang cocok. Tulis nomornya dulu, seperti `#617`, atau susunan kartunya.
import-deal-or-move = Apakah { $number } nomor meja atau langkah? Awali dengan # dan nomor mejanya: `#{ $number }` jika itu mejanya.
import-several-games = Permainan kedua dimulai di baris { $line }. Kirim satu per satu.
import-unknown-text = Di baris { $line }, “{ $word }” bukan kartu atau langkah yang bisa ada di situ. Langkah ditulis `52 3a 8h`, kartu ditulis `10♦` atau `TD`.
import-doubled = Ganda: { $cards }.
import-missing = Kurang: { $cards }.
import-wrong-cards = Susunan harus memuat ke-52 kartu masing-masing sekali. Perbaiki lalu kirim lagi.
import-unclear-layout = Kartunya benar, tapi dari { $lines } baris aku tak tahu kolomnya. Tulis 8 baris, satu untuk tiap kolom, masing-masing diawali `:`.
import-too-many-cells = Susunan itu punya { $cells } sel bebas, padahal paling banyak { $limit }. Hapus sisanya.
import-bad-move = Langkah { $number }, “{ $move }”, tak bisa dimainkan dengan cara baca mana pun. { $reason }
import-too-big = Ukurannya lebih dari { $kilobytes } kB. Kirim satu permainan saja, sebagai teks biasa.
import-not-text = Berkas itu bukan teks biasa. Simpan sebagai .txt, atau tempel permainannya.
import-no-download = Aku gagal mengambil berkas itu. Kirim lagi, atau tempel permainannya.

## The board in sentences

speech-card = { $rank ->
    [1] As
    [11] Jack
    [12] Queen
    [13] King
   *[other] { $rank }
} { $suit ->
    [C] keriting
    [D] wajik
    [H] hati
   *[S] sekop
}
speech-empty = kosong
speech-cell = { $name } { $card }
speech-cells = Sel bebas: { $cells }.
speech-homes = Rumah: { $cards }.
speech-columns = Kolom, mulai dari kartu yang bebas.
speech-column = { $name }: { $cards }.

## The terminal

terminal-greeting = Ketik /new untuk meja baru, `5 2` untuk melangkah, /help untuk bantuan. Untuk menekan tombol, ketik namanya, misalnya `!1`. Ctrl-D untuk keluar.
