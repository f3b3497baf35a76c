/* global Reveal */

Reveal.initialize();
