class Solution:
    @lru_cache(None)
    def numTilings(self, n: int) -> int:
        return max(n, 1) if n < 3 else 2 * self.numTilings(n - 1) + self.numTilings(n - 3)
