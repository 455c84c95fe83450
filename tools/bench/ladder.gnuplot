# Draws size against speed from the encoding benchmark's table: gnuplot -c ladder.gnuplot TABLE OUT.svg
set terminal svg size 900,660 dynamic font "sans-serif,13" noenhanced background "white"
set output ARG2
set multiplot layout 2,2
set logscale xy
set xrange [0.01:900]
set grid linecolor "#dddddd"
set xlabel "speed, Mpx/s"
set ylabel "size over libwebp -z 6"
set ytics (0.9, 1, 1.2, 1.5, 2, 2.5)
set key top left Left reverse samplen 2
of(class, codec) = sprintf("< grep '^%s %s ' %s", class, codec, ARG1)

do for [class in "photo screen alpha icon"] {
    set title class offset 0,-0.6
    set yrange [0.78:2.9]
    plot of(class, "webpx") using 4:5 with linespoints pt 7 ps 0.5 lw 2 lc "#d1495b" title "webpx, efforts 1 to 9", \
        of(class, "webpx") using 4:5:(int($3) % 4 == 1 ? strcol(3) : "") with labels offset 0.5,-0.6 tc "#d1495b" notitle, \
        of(class, "libwebp") using 4:5 with linespoints pt 5 ps 0.5 lw 2 lc "#00798c" title "libwebp, -z 0 to 9", \
        of(class, "libwebp") using 4:5:(int($3) % 3 == 0 ? strcol(3) : "") with labels offset -0.4,0.7 tc "#00798c" notitle, \
        of(class, "libpng") using 4:5 with points pt 9 lc "#edae49" title "libpng", \
        of(class, "stb_image_write") using 4:5 with points pt 13 lc "#555555" title "stb_image_write"
    unset key
}
