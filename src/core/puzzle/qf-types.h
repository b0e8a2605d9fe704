#pragma once

/* Forward declarations of the types that refer to one another. */
typedef struct _QfAnswer QfAnswer;
typedef struct _QfComparison QfComparison;
typedef struct _QfContents QfContents;
typedef struct _QfControl QfControl;
typedef struct _QfExplanation QfExplanation;
typedef struct _QfProblem QfProblem;
typedef struct _QfPuzzle QfPuzzle;
typedef struct _QfRules QfRules;
typedef struct _QfScene QfScene;
typedef struct _QfSolution QfSolution;
typedef struct _QfVerdict QfVerdict;

typedef enum
{
  QF_CELL_STYLE_PIXELS,
  QF_CELL_STYLE_TILES,
} QfCellStyle;
