package tiles

fun main() {
    val f = mutableListOf(1L, 1L, 5L, 11L)
    for (n in 4..21) f.add(f[n - 1] + 5 * f[n - 2] + f[n - 3] - f[n - 4])
    repeat(readln().trim().toInt()) { println(f[readln().trim().toInt()]) }
}
