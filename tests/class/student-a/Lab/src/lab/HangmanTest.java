// A model-written example: a JUnit test, which grading leaves out.
package lab;

import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class HangmanTest {
    @Test
    public void aFinishedWordIsEquivalent() {
        assertTrue(Hangman.equivalent("do".toCharArray(), "do"));
    }
}
